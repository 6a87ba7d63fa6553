/* Generated from spec/compiler/tangle/50-generated.nw; edit that file, not this one. */
#include "tangle/tangle.h"

/* Removes a file below `top`, and the folders that this leaves empty. */
static bool remove_generated(const char *top, const char *path)
{
    if (unlink(path_join(top, path)) != 0 && errno != ENOENT)
        return report_failure(in_file(path_join(top, path)), "write", "cannot remove this file: %s",
            strerror(errno));
    path = path_folder(path);
    while (strchr(path, '/') && rmdir(path_join(top, path)) == 0)
        path = path_folder(path);
    return true;
}

bool tangle_write(const Tangle *tangle, const char *folder)
{
    const char *list_path = path_join(folder, ".tangled");
    Buffer old_list = file_bytes(list_path), list = {0};
    FileWrites writes = {0};
    EACH (output, tangle->outputs) {
        const char *path = path_join(folder, output->path), *text = output_with_lines(output);
        buffer_printf(&list, "%s\n", output->path);
        if (!file_holds(path, text, strlen(text)))
            PUSH(writes, (FileWrite){path, text, strlen(text)});
    }
    const char *before = buffer_text(&old_list), *after = buffer_text(&list);
    if ((!equal(before, after) && !write_text(list_path, format("%s%s", before, after))) ||
        !write_files(writes))
        return false;
    EACH (path, split_lines(before))
        if (!tangle_output(tangle, *path) && **path != '/' && !strstr(*path, "../") &&
            !remove_generated(folder, *path))
            return false;
    return write_text(list_path, after);
}

static bool bears_notice(const char *path)
{
    char start[1024];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return regex_matches(start, "^(#!.*\n|(?!#!)).* Generated .*\\Q" NOTICE_ENDING);
}

static bool was_generated(const Project *project, const char *path)
{
    if (file_exists(project_path(project, path_join(LAST_WRITTEN, path))))
        return true;
    for (const char *folder = path_folder(path); strchr(folder, '/'); folder = path_folder(folder))
        if (file_exists(project_path(project, path_join(folder, SETTINGS_FILE))))
            return false;
    return bears_notice(project_path(project, path));
}

Outdated tangle_outdated(const Tangle *shipped)
{
    const Project *project = shipped->project;
    Outdated outdated = {0};
    EACH (output, shipped->outputs)
        if (!file_holds(project_path(project, output->path), output->text, output->size))
            PUSH(outdated.written, output->path);
    EACH (folder, STRINGS("tangled", "tests")) {
        EACH (name, list_files(project_path(project, *folder), "")) {
            const char *path = path_join(*folder, *name);
            if (!tangle_output(shipped, path) && was_generated(project, path))
                PUSH(outdated.removed, path);
        }
    }
    return outdated;
}

static bool stays_inside(const Project *project, const Output *output)
{
    const char *folder = path_folder(project_path(project, output->path));
    while (!file_exists(folder))
        folder = path_folder(folder);
    if (equal(real_path(folder), folder))
        return true;
    return report_error(output_place(output, 0, 0), "root-path",
        "'%s' would be written through a symbolic link", output->path);
}

static bool write_committed(const Tangle *shipped, Outdated outdated)
{
    const Project *project = shipped->project;
    const char *record = project_path(project, LAST_WRITTEN);
    FileWrites writes = {0};
    EACH (path, outdated.written) {
        const Output *output = tangle_output(shipped, *path);
        if (!stays_inside(project, output))
            return false;
        PUSH(writes, (FileWrite){project_path(project, *path), output->text, output->size});
    }
    EACH (output, shipped->outputs)
        if (!file_holds(path_join(record, output->path), output->text, output->size))
            PUSH(writes, (FileWrite){path_join(record, output->path), output->text, output->size});
    const char *cleared = NULL;
    EACH (output, shipped->outputs)
        if (!equal(cleared, path_folder(output->path)))
            discard_staged_files(project_path(project, cleared = path_folder(output->path)));
    if (!write_files(writes))
        return false;
    EACH (path, outdated.removed)
        if (!remove_generated(project->root, *path) || !remove_generated(record, *path))
            return false;
    return true;
}

bool tangle_project(Project *project, bool force)
{
    const Tangle *shipped = project->broken ? NULL : tangle_rows(project, rows_in_force(project));
    if (!shipped)
        return false;
    Outdated outdated = tangle_outdated(shipped);
    if (!force && !find_no_hand_edits(shipped, outdated))
        return false;
    Strings facts = STRINGS("OBSERVABLE_ROWS :=");
    EACH (row, shipped->rows)
        if ((*row)->observable)
            PUSH(facts, (*row)->id);
    return tangle_write(project->pure, project_path(project, "build/pure")) &&
        tangle_write(shipped, project_path(project, "build/shipped")) &&
        write_text(project_path(project, "build/register.mk"), format("%s\n", join(facts, " "))) &&
        write_committed(shipped, outdated);
}
