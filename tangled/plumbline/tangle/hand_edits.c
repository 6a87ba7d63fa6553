/* Generated from spec/compiler/tangle/52-hand-edits.nw; edit that file, not this one. */
#include "tangle/tangle.h"

/* A file's text with bare newlines, or null if it cannot be read. */
static const char *contents(const char *path)
{
    const Buffer bytes = file_bytes(path);
    return bytes.data ? replace_all(bytes.data, "\r\n", "\n") : NULL;
}

/* The file as git's index has it, or null. */
static const char *staged_version(const Project *project, const char *path)
{
    Process git = git_command(project->root, STRINGS("cat-file", "blob", format(":./%s", path)));
    return process_run(&git) ? replace_all(git.out.data, "\r\n", "\n") : NULL;
}

static double modified(const Project *project, const char *path)
{
    struct stat status;
    if (stat(project_path(project, path), &status) != 0)
        return 0;
    return (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9;
}

static bool a_document_is_newer(const Project *project, const char *path)
{
    EACH (document, project->documents)
        if (modified(project, document->path) > modified(project, path))
            return true;
    return false;
}

/* The index of the line with this text that is nearest to `near`, or failing that `near` itself. */
static size_t find_again(Strings lines, const char *text, size_t near)
{
    for (size_t distance = 0; text && distance < lines.count + near; distance++) {
        if (near + distance < lines.count && equal(lines.at[near + distance], text))
            return near + distance;
        if (distance <= near && near - distance < lines.count &&
            equal(lines.at[near - distance], text))
            return near - distance;
    }
    return near < lines.count || !lines.count ? near : lines.count - 1;
}

static void report_hand_edit(const Output *output, const char *found, const char *base)
{
    Strings now = split_lines(found), before = split_lines(base);
    size_t line = 0;
    while (line < now.count && line < before.count && equal(now.at[line], before.at[line]))
        line++;
    size_t fresh =
        find_again(split_lines(output->text), line < before.count ? before.at[line] : NULL, line);
    report_error(output_place(output, (int)fresh + 1, 0), "hand-edit",
        "%s was edited by hand; make the change here instead, or discard it with "
        "'plumbline tangle --force' (or 'make tangle FORCE=1')",
        output->path);
    report_note((Place){output->path, (int)line + 1, 0}, "the edit starts here");
}

static void examine_file(const Tangle *shipped, const char *path)
{
    const Project *project = shipped->project;
    const Output *output = tangle_output(shipped, path);
    const char *found = contents(project_path(project, path));
    const char *written = contents(project_path(project, path_join(LAST_WRITTEN, path)));
    if (!found || equal(found, written) || (output && equal(found, output->text)))
        return;
    if (strstr(found, "\n=======\n") && strstr(found, "\n>>>>>>> "))
        return;
    const char *staged = staged_version(project, path), *base = written ? written : staged;
    if (equal(found, staged) ||
        (!base && strstr(found, NOTICE_ENDING) && a_document_is_newer(project, path)))
        return;
    remember_source(path, found);
    if (output)
        report_hand_edit(output, found, base ? base : output->text);
    else
        report_error(in_file(path), "hand-edit",
            "no document generates this file any more, but it was edited by hand; delete it, or "
            "move it elsewhere");
}

bool find_no_hand_edits(const Tangle *shipped, Outdated outdated)
{
    size_t errors = error_count();
    EACH (path, outdated.written)
        examine_file(shipped, *path);
    EACH (path, outdated.removed)
        examine_file(shipped, *path);
    return error_count() == errors;
}
