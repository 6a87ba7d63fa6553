/* Generated from spec/compiler/base/80-scratch-projects.nw; edit that file, not this one. */
#include "compiler_scratch.h"

#include <stdlib.h>
#include <unistd.h>

static const char *source_top, *scratch_top;

const char *source_path(const char *path)
{
    if (!source_top)
        source_top = real_path(".");
    return path_join(source_top, path);
}

static void remove_scratch(int status, void *folder)
{
    if (status == 0)
        remove_tree(folder);
}

const char *scratch_start(const char *settings)
{
    source_path(".");
    const char *folder = make_temporary_folder();
    ck_assert_ptr_nonnull(folder);
    on_exit(remove_scratch, (void *)folder);
    scratch_top = path_join(real_path(folder), "Ann's project");
    ck_assert(make_folders(scratch_top) && chdir(scratch_top) == 0);
    Strings set = STRINGS("GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.org",
        "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.org", "GIT_CONFIG_NOSYSTEM=1",
        "GIT_CONFIG_GLOBAL=/dev/null", format("GIT_CEILING_DIRECTORIES=%s", folder));
    EACH (setting, set)
        putenv((char *)*setting);
    unsetenv("GIT_DIR");
    unsetenv("GIT_INDEX_FILE");
    scratch_write(SETTINGS_FILE, settings ? settings : "format: 1\n");
    scratch_write(".gitignore", "/build/\n/site/html/\n");
    return scratch_top;
}

static const char *with_brackets(const char *text)
{
    return replace_all(replace_all(text, "«", "<<"), "»", ">>");
}

void scratch_write(const char *path, const char *text)
{
    ck_assert_msg(scratch_top && write_text(path, with_brackets(text)), "cannot write %s", path);
}

const char *scratch_read(const char *path)
{
    Buffer contents = {0};
    ck_assert_msg(read_bytes(path, TEXT_FILE_LIMIT, &contents), "cannot read %s", path);
    return contents.data;
}

void scratch_edit(const char *path, const char *old, const char *replacement)
{
    const char *text = scratch_read(path);
    assert_contains(text, with_brackets(old));
    scratch_write(path, replace_all(text, with_brackets(old), replacement));
}

const char *plumbline_path(void)
{
    const char *chosen = getenv("PLUMBLINE");
    return source_path(chosen ? chosen : "build/bin/plumbline");
}

Process scratch_run(Strings arguments)
{
    Process run = {.arguments = arguments};
    run.environment =
        STRINGS("CK_RUN_CASE", "CK_RUN_SUITE", "CK_VERBOSITY", "MAKEFLAGS", "MAKELEVEL");
    process_run(&run);
    return run;
}

json_t *scratch_json(Process run)
{
    json_t *value = json_loads(buffer_text(&run.out), 0, NULL);
    ck_assert_msg(value, "not JSON:\n%.1500s\n%.1500s", buffer_text(&run.out), buffer_text(&run.err));
    return value;
}

void scratch_commit(const char *message)
{
    ck_assert_ptr_nonnull(scratch_top);
    if (!file_exists(".git"))
        assert_run(RUN("git", "init", "-q", "-b", "main"), 0, "");
    assert_run(RUN("git", "add", "-A"), 0, "");
    assert_run(RUN("git", "commit", "-q", "--allow-empty", "-m", message), 0, "");
}
