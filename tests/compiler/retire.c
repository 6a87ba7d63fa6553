/* Generated from spec/compiler/register/88-retire-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"
#include "tangle/noweb.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

static void start_committed(void)
{
    toll_start();
    toll_commit();
    ck_assert(make_folders("../tmp"));
    setenv("TMPDIR", real_path("../tmp"), 1);
}

static const char *git_says(Process run)
{
    assert_run(run, 0, "");
    return run.out.data;
}

#define GIT(...) git_says(RUN("git", __VA_ARGS__))

static const char *fingerprint(void)
{
    Strings paths = list_files(".", "");
    PUSH(paths, ".git/index");
    Digest digest = {0};
    EACH (path, paths) {
        Buffer bytes = {0};
        ck_assert(read_bytes(*path, TEXT_FILE_LIMIT, &bytes));
        digest_add_text(&digest, *path);
        digest_add(&digest, buffer_text(&bytes), bytes.size);
    }
    return format("%s %s%s", digest_hex(digest), GIT("rev-parse", "HEAD"),
        RUN("ls", "-A", ".git", "../tmp").out.data);
}

/* A run fails as expected, and changes nothing. */
#define assert_harmless(run, status, text) \
    do { \
        const char *before_ = fingerprint(); \
        assert_run(run, status, text); \
        ck_assert_str_eq(fingerprint(), before_); \
    } while (0)

static void write_program(const char *path, const char *script)
{
    scratch_write(path, format("#!/bin/sh\n%s\n", script));
    ck_assert_int_eq(chmod(path, 0755), 0);
}

START_TEST(a_retirement_is_one_proven_commit)
{
    start_committed();
    setenv("RUNS", path_join(getenv("TMPDIR"), "../runs"), 1);
    toll_light_row("return 2;", "system(\"echo >>\\\"$RUNS\\\"\"); ck_assert_int_eq(toll(3), 1);");
    scratch_write("test.sh", "grep -q 'return 1' " TOLL_C " && test ! -e build/stale\n");
    scratch_write("build/stale", "");
    toll_commit();
    assert_run(PLUMBLINE("-C", "spec", "retire", "T-1", "T-2", "--message", "#1 `id` $(id)"), 0,
        "Retire T-1, T-2");
    ck_assert_uint_eq(strlen(scratch_read("../runs")), 20);
    ck_assert_str_eq(GIT("rev-list", "--count", "HEAD"), "3\n");
    ck_assert_str_eq(GIT("status", "--porcelain"), "");
    ck_assert_str_eq(GIT("show", "--format=", "--name-only"),
        "register/T-1.nw\nregister/T-2.nw\n" TOLL_C "\n");
    assert_contains(GIT("log", "-1", "--format=%B"), "\n#1 `id` $(id)\n");
    assert_contains(GIT("log", "-1", "--format=%B"),
        "  Retail: Gate::toll @0x00401000\n  Evidence: decompile\n");
    assert_run(PLUMBLINE("tangle", "--check"), 0, "");
    assert_harmless(PLUMBLINE("retire", "T-1"), 1, "already retired");
    assert_run(PLUMBLINE("reopen", "T-1", "T-2"), 0, "Reopen T-1, T-2");
    ck_assert_str_eq(GIT("diff", "HEAD~2"), "");
}
END_TEST

START_TEST(branches_that_retire_different_rows_merge)
{
    start_committed();
    GIT("branch", "other");
    assert_run(PLUMBLINE("retire", "T-1"), 0, "");
    GIT("switch", "-q", "other");
    assert_run(PLUMBLINE("retire", "T-2"), 0, "");
    GIT("merge", "-q", "--no-edit", "main");
    assert_run(PLUMBLINE("tangle", "--check"), 0, "");
    assert_contains(scratch_read(TOLL_C), "return 1;");
    assert_contains(scratch_read(TOLL_C), "due -= 5;");
}
END_TEST

START_TEST(a_dry_run_shows_the_diff)
{
    start_committed();
    assert_harmless(PLUMBLINE("retire", "--dry-run", "T-2"), 0, "-    due -= 2;\n+    due -= 5;\n");
    assert_harmless(PLUMBLINE("retire", "--dry-run", "T-2"), 0,
        "-status: active\n+status: retired\n");
}
END_TEST

START_TEST(a_row_keeps_its_bytes_and_a_project_may_be_a_subfolder)
{
    start_committed();
    scratch_edit("register/T-1.nw", "status: active", "status: 'active' # was active");
    scratch_edit("register/T-1.nw", "\n", "\r\n");
    const char *before = format("\xef\xbb\xbf%s", scratch_read("register/T-1.nw"));
    scratch_write("register/T-1.nw", before);
    assert_run(RUN("mv", ".git", ".."), 0, "");
    unsetenv("GIT_CEILING_DIRECTORIES");
    unsetenv("TMPDIR");
    GIT("add", "-A", "..");
    assert_run(PLUMBLINE("retire", "--staged", "T-1"), 0, "");
    ck_assert_str_eq(scratch_read("register/T-1.nw"), replace_all(before, "'active'", "'retired'"));
    ck_assert_str_eq(GIT("status", "--porcelain"), "");
}
END_TEST

START_TEST(only_a_row_in_force_and_on_firm_evidence_is_retired)
{
    start_committed();
    scratch_edit("register/T-2.nw", "[decompile]", "[inference]\nsettle: Read the bytes.");
    toll_commit();
    assert_harmless(PLUMBLINE("retire", "T-1", "T-9"), 2, "there is no row 'T-9'");
    assert_harmless(PLUMBLINE("retire", "T-1", "T-3"), 1, "T-3 is foreign");
    assert_harmless(PLUMBLINE("retire", "T-2"), 1, "inference");
    assert_harmless(PLUMBLINE("reopen", "T-1"), 1, "only a retired row");
}
END_TEST

START_TEST(a_dirty_tree_is_refused)
{
    start_committed();
    scratch_write("notes.txt", "mine\n");
    assert_harmless(PLUMBLINE("retire", "T-1"), 1, "?? notes.txt");
    GIT("add", "notes.txt");
    assert_harmless(PLUMBLINE("retire", "T-1"), 1, "--staged");
    scratch_write("notes.txt", "mine, and more\n");
    assert_harmless(PLUMBLINE("retire", "--staged", "T-1"), 1, "[dirty-tree]");
}
END_TEST

START_TEST(a_blocker_holds_until_the_row_answers_it)
{
    start_committed();
    scratch_edit("register/T-1.nw", "status: active",
        "status: withheld\nblocker: >\n  The test\n  flaps.");
    toll_commit();
    assert_harmless(PLUMBLINE("retire", "T-1"), 1, "still blocked: The test flaps.");
    scratch_edit("register/T-1.nw", "ports:", "lifted: It has stopped.\nports:");
    GIT("add", "-u");
    assert_run(PLUMBLINE("retire", "--staged", "T-1"), 0, "");
    assert_contains(scratch_read("register/T-1.nw"), "status: retired\nports:");
    assert_contains(GIT("log", "-1", "--format=%B"),
        "Blocker: The test flaps.\n  Lifted: It has stopped.");
    ck_assert_str_eq(GIT("status", "--porcelain"), "");
}
END_TEST

START_TEST(the_draft_of_a_killed_run_is_no_dirt)
{
    start_committed();
    const char *draft = "tangled/core/.plumbline-2000000000-1";
    scratch_write(draft, "half");
    assert_run(PLUMBLINE("retire", "T-1"), 0, "Retire T-1");
    ck_assert(!file_exists(draft));
}
END_TEST

static void stage_test(const char *script)
{
    scratch_write("test.sh", script);
    GIT("add", "-A");
}

#define RETIRE PLUMBLINE("retire", "--staged", "T-1")

START_TEST(a_failed_build_test_or_pin_changes_nothing)
{
    start_committed();
    stage_test("echo 'FAIL the toll'; seq 100; exit 1\n");
    assert_harmless(RETIRE, 1, "FAIL the toll");
    toll_light_row("return 2;", "ck_assert_int_gt(toll(3), 0);");
    stage_test("exit 0\n");
    assert_harmless(RETIRE, 1, "still passes");
    toll_light_row("return 2;",
        "ck_assert_int_eq(toll(3), 1); ck_assert(system(\"mkdir once\") != 0);");
    stage_test("exit 0\n");
    assert_harmless(RETIRE, 1, "does not give the same result in 10 runs");
    scratch_edit(TOLL, "int due = weight;", "int due = ;");
    stage_test("exit 0\n");
    assert_harmless(RETIRE, 1, "[unproven]");
}
END_TEST

START_TEST(a_refused_commit_is_undone)
{
    start_committed();
    stage_test("true\n");
    write_program(".git/hooks/pre-commit", "echo not today >&2; exit 1");
    assert_harmless(RETIRE, 2, "not today");
}
END_TEST

START_TEST(an_interrupt_changes_nothing) /* loop: 2 */
{
    start_committed();
    signal(SIGINT, SIG_DFL);
    stage_test(_i ? "true\n" : "kill -INT $RETIRING; sleep 100\n");
    write_program(".git/hooks/pre-commit", "kill -TERM $RETIRING; sleep 1; exit 1");
    Process run;
    assert_harmless(run = RUN("sh", "-c", "export RETIRING=$$; exec \"$0\" retire --staged T-1",
                        plumbline_path()),
        -1, "interrupted; nothing was changed");
    ck_assert_int_eq(run.signal, _i ? SIGTERM : SIGINT);
}
END_TEST

START_TEST(work_done_meanwhile_is_not_swept_into_the_commit)
{
    start_committed();
    setenv("REAL", real_path("."), 1);
    stage_test("cd \"$REAL\" && echo later >later.txt && git add later.txt\n");
    assert_run(RETIRE, 1, "the checkout changed while it was being tested");
    ck_assert_str_eq(GIT("status", "--porcelain"), "A  later.txt\nM  test.sh\n");
}
END_TEST

START_TEST(a_missing_or_failing_git_changes_nothing)
{
    start_committed();
    const char *shims = path_join(getenv("TMPDIR"), "../shims"), *git = find_program("git");
    write_program("../shims/git",
        format("case \"$*\" in *'add --all -- '*) [ -e build/pure -a ! -e build/real ] || exit 9;; esac\n"
               "exec %s \"$@\"",
            git));
    scratch_write("build/real", "");
    assert_harmless(RUN("env", format("PATH=%s:%s", shims, getenv("PATH")), plumbline_path(),
                        "retire", "T-1"),
        2, "git exited with status 9");
    assert_harmless(RUN("env", "PATH=/nonexistent",
                        format("NOWEB_LIB=%s", path_folder(noweb_program("nt"))),
                        plumbline_path(), "retire", "T-1"),
        2, "cannot run git");
    scratch_write(".git/index.lock", "");
    assert_harmless(PLUMBLINE("retire", "T-1"), 2, "index.lock");
}
END_TEST

START_TEST(an_undo_keeps_newer_work)
{
    start_committed();
    const char *before = scratch_read("register/T-1.nw");
    write_program(".git/hooks/pre-commit",
        "echo A sentence. >>register/T-1.nw; echo mine >mine.txt\n"
        "env -u GIT_INDEX_FILE git add mine.txt; exit 1");
    assert_run(PLUMBLINE("retire", "T-1"), 2, "the edit is kept");
    ck_assert_str_eq(scratch_read("register/T-1.nw"), format("%sA sentence.\n", before));
    ck_assert_str_eq(GIT("status", "--porcelain"), "A  mine.txt\n M register/T-1.nw\n");
    GIT("add", "-u");
    write_program(".git/hooks/pre-commit", "sed -i 's/^status.*/& # sure?/' register/T-1.nw; exit 1");
    const Process run = RETIRE;
    assert_run(run, 2, "is left as it was saved");
    assert_lacks(run.err.data, "nothing was changed");
    assert_contains(scratch_read("register/T-1.nw"), "# sure?");
}
END_TEST

START_TEST(a_second_run_is_turned_away) /* loop: 2 */
{
    start_committed();
    setenv("REAL", real_path("."), 1);
    const char *second = format("cd \"$REAL\"; '%s' retire T-2 2>../second; true", plumbline_path());
    write_program(_i ? ".git/hooks/pre-commit" : "test.sh", second);
    GIT("add", "-A");
    assert_run(RETIRE, 0, "Retire T-1");
    assert_contains(scratch_read("../second"), "[busy]");
    ck_assert_str_eq(GIT("status", "--porcelain"), "");
}
END_TEST

START_TEST(the_proof_is_narrow_and_announced)
{
    start_committed();
    write_program("../cc", "test \"$1\" = --version -o ! -e \"$0.worn\" && exec cc \"$@\"");
    scratch_edit(SETTINGS_FILE, "{seconds", format("{compile: [\"%s\"], seconds", real_path("../cc")));
    assert_run(PLUMBLINE("sabotage", "T-1"), 0, "");
    scratch_write("../cc.worn", "");
    stage_test("echo $PLUMBLINE_CHANGED >\"$TMPDIR/../told\"; \"$PLUMBLINE\" check\n");
    const Process run = RETIRE;
    assert_run(run, 0, "[3/5] sabotage: running each pin 10 times");
    assert_run(run, 0, "[4/5] testing the copy: sh test.sh\n[5/5] committing\n");
    ck_assert_str_eq(scratch_read("../told"), SETTINGS_FILE " test.sh register/T-1.nw " TOLL_C "\n");
}
END_TEST

START_TEST(a_full_disk_changes_nothing)
{
    start_committed();
    const char *script = "export RETIRING=$$; ulimit -S -f $1; exec \"$0\" retire --staged T-1";
    stage_test("prlimit --pid $RETIRING --fsize=100:\n");
    assert_harmless(RUN("sh", "-c", script, plumbline_path(), "1"), 2, "No space left");
    assert_harmless(RUN("sh", "-c", script, plumbline_path(), "unlimited"), 2, "File too large");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("retire", a_retirement_is_one_proven_commit, 1);
    add_test("retire", branches_that_retire_different_rows_merge, 1);
    add_test("retire", a_dry_run_shows_the_diff, 1);
    add_test("retire", a_row_keeps_its_bytes_and_a_project_may_be_a_subfolder, 1);
    add_test("retire", only_a_row_in_force_and_on_firm_evidence_is_retired, 1);
    add_test("retire", a_dirty_tree_is_refused, 1);
    add_test("retire", a_blocker_holds_until_the_row_answers_it, 1);
    add_test("retire", the_draft_of_a_killed_run_is_no_dirt, 1);
    add_test("retire", a_failed_build_test_or_pin_changes_nothing, 1);
    add_test("retire", a_refused_commit_is_undone, 1);
    add_test("retire", an_interrupt_changes_nothing, (int)(2));
    add_test("retire", work_done_meanwhile_is_not_swept_into_the_commit, 1);
    add_test("retire", a_missing_or_failing_git_changes_nothing, 1);
    add_test("retire", an_undo_keeps_newer_work, 1);
    add_test("retire", a_second_run_is_turned_away, (int)(2));
    add_test("retire", the_proof_is_narrow_and_announced, 1);
    add_test("retire", a_full_disk_changes_nothing, 1);
}
