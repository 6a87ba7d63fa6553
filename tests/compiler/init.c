/* Generated from spec/compiler/init/80-init-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

#include <stdlib.h>
#include <unistd.h>

/* Enters an empty folder outside any project, with plumbline and its theme installed beside it. */
static void start_outside(void)
{
    scratch_start(NULL);
    remove_tree(SETTINGS_FILE);
    ck_assert(make_folders("../bin") && make_folders("../share/plumbline"));
    assert_run(RUN("cp", plumbline_path(), "../bin/plumbline"), 0, "");
    ck_assert_int_eq(symlink(source_path("site"), "../share/plumbline/site"), 0);
    const char *installed = real_path("../bin/plumbline");
    setenv("PLUMBLINE", installed, 1);
    setenv("PATH", format("%s:%s", path_folder(installed), getenv("PATH")), 1);
}

static void run_block(const char *commands, const char *expected)
{
    Process run = RUN("sh", "-ec", format("%s\necho; pwd", commands));
    Strings lines = split_lines(expected);
    assert_run(run, strstr(expected, "error:") ? 1 : 0, "");
    EACH (line, lines)
        assert_run(run, run.status, equal(*line, "...") ? "" : *line);
    Strings printed = split_lines(buffer_text(&run.out));
    ck_assert(run.status || chdir(LAST(printed)) == 0);
}

START_TEST(the_tutorial_works_as_printed)
{
    start_outside();
    Strings parts = split(replace_all(scratch_read(source_path("spec/manual/65-tutorial.md")),
                              "\n~~~", "\f"),
        '\f');
    size_t blocks = 0;
    for (size_t i = 1; i < parts.count; i += 2) {
        if (!starts_with(parts.at[i], "sh\n"))
            continue;
        bool shown = i + 2 < parts.count && starts_with(parts.at[i + 2], "text\n");
        run_block(parts.at[i] + strlen("sh\n"), shown ? parts.at[i + 2] + strlen("text\n") : "");
        blocks++;
    }
    ck_assert_uint_ge(blocks, 8);
    assert_contains(scratch_read("register/EX-1.nw"), "status: retired");
    ck_assert(file_exists("site/html/index.html"));
    ck_assert_str_eq(format("[%.200s]", RUN("git", "status", "--short", "--branch").out.data),
        "[## main\n]");
}
END_TEST

START_TEST(a_new_project_retires_its_row_at_once_but_not_on_inference)
{
    start_outside();
    scratch_write("my game/game.exe", "MZ");
    assert_run(PLUMBLINE("init", "my game"), 0, "Started a project in my game.");
    assert_lacks(RUN("git", "-C", "my game", "ls-files").out.data, "game.exe");
    remove_tree("my game/game.exe");
    scratch_edit("my game/register/EX-1.nw", "[decompile]", "[inference]\nsettle: Look.");
    assert_run(RUN("git", "-C", "my game", "commit", "-qam", "Doubt it"), 0, "");
    assert_run(PLUMBLINE("-C", "my game", "retire", "EX-1"), 1, "rests on inference alone");
    assert_run(RUN("git", "-C", "my game", "reset", "--hard", "HEAD~1"), 0, "");
    assert_run(PLUMBLINE("-C", "my game", "retire", "EX-1"), 0, "EX-1");
    assert_contains(scratch_read("my game/tangled/core/falling.c"), "speed <= SAFE_SPEED");
}
END_TEST

START_TEST(init_overwrites_nothing_and_commits_to_nobody_elses_history)
{
    start_outside();
    scratch_write("old/Makefile", "mine\n");
    assert_run(PLUMBLINE("init", "old"), 2, "old/Makefile: error: this file exists already");
    ck_assert_str_eq(join(list_files("old", ""), " "), "Makefile");
    assert_run(PLUMBLINE("init", "old/Makefile"), 2, "old/Makefile");
    ck_assert_str_eq(scratch_read("old/Makefile"), "mine\n");
    scratch_commit("Mine");
    assert_run(PLUMBLINE("init", "inner"), 0, "commit it to git");
    ck_assert_str_eq(RUN("git", "log", "--format=%s").out.data, "Mine\n");
    ck_assert(!file_exists("inner/.git"));
}
END_TEST

START_TEST(a_clone_with_autocrlf_builds_and_has_the_goal_that_coverage_names)
{
    start_outside();
    assert_run(PLUMBLINE("init", "first"), 0, "");
    assert_run(RUN("git", "clone", "-q", "-c", "core.autocrlf=true", "first", "second"), 0, "");
    ck_assert_int_eq(chdir("second"), 0);
    assert_lacks(scratch_read("Makefile"), "\r");
    assert_run(PLUMBLINE("coverage"), 2, "`make coverage`");
    assert_run(RUN("make", "-s", "coverage"), 0, "2 of 2 branch outcomes taken");
    assert_run(PLUMBLINE("coverage"), 0, "2 of 2 branch outcomes taken");
    ck_assert_str_eq(RUN("git", "status", "--short").out.data, "");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("init", the_tutorial_works_as_printed, 1);
    add_test("init", a_new_project_retires_its_row_at_once_but_not_on_inference, 1);
    add_test("init", init_overwrites_nothing_and_commits_to_nobody_elses_history, 1);
    add_test("init", a_clone_with_autocrlf_builds_and_has_the_goal_that_coverage_names, 1);
}
