/* Generated from spec/compiler/tangle/80-tangle-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(a_root_is_written_from_any_subfolder)
{
    sample_start();
    assert_run(PLUMBLINE("-C", "spec", "tangle"), 0, "1 written");
    ck_assert_str_eq(scratch_read(GENERATED), sample_output);
}
END_TEST

START_TEST(the_output_is_stock_nowebs)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw",
        "«tangled/a.txt»=\nf(«arguments», 2 * «one»);\n#define M \\\n    «body»\n"
        "v@«2 | v»30\n@@ at\n«nothing»;\n@ %def f\n"
        "«arguments»=\nx,\ny\n@ Prose.\n«one»=\n1\n«nothing»=\n@\n"
        "«body»=\na \\\n@\n«body»=\nb\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    Process stock = RUN("notangle", "-Rtangled/a.txt", "spec/a.nw");
    assert_run(stock, 0, "f(x,\n  y, 2 * 1);");
    ck_assert_str_eq(scratch_read("tangled/a.txt"), stock.out.data);
}
END_TEST

START_TEST(a_script_keeps_its_first_line_and_its_tabs)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw", "«tangled/run.sh»=\n#!/bin/sh\n\ttrue\n@\n«tangled/empty.h»=\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    ck_assert_str_eq(scratch_read("tangled/run.sh"),
        "#!/bin/sh\n# Generated from spec/a.nw; edit that file, not this one.\n\ttrue\n");
    ck_assert_uint_eq(split_lines(scratch_read("tangled/empty.h")).count, 1);
}
END_TEST

START_TEST(a_chunk_used_after_a_tab_keeps_that_tab)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw",
        "«tangled/a.txt»=\n\t«two»\n  \tf(«two»)\n        «two»\n\t«outer»\n@\n"
        "«two»=\na\n\n\tb\n c\n@\n«outer»=\nif\n  «two»\n\told\n@\n");
    sample_row("T-1", "active", "outer", "old\n", "new\nnewer\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    ck_assert_str_eq(scratch_read("tangled/a.txt"),
        "\ta\n\n\t\tb\n\t c\n"
        "  \tf(a\n\n  \t  \tb\n  \t   c)\n"
        "        a\n\n        \tb\n         c\n"
        "\tif\n\t  a\n\n\t  \tb\n\t   c\n\t\tnew\n\t\tnewer\n");
}
END_TEST

START_TEST(what_a_killed_run_staged_is_cleared_away)
{
    sample_start();
    const char *dead = format("tangled/core/.plumbline-%s-0", trim(RUN("sh", "-c", "echo $$").out.data));
    const char *living = format("tangled/core/.plumbline-%d-7", getpid());
    scratch_write(dead, "half a");
    scratch_write(living, "half a");
    scratch_write("tangled/core/.plumbline-notes-1", "mine");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
    ck_assert(!file_exists(dead) && file_exists(living));
    ck_assert(file_exists("tangled/core/.plumbline-notes-1"));
}
END_TEST

static ino_t inode(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

START_TEST(only_what_changed_is_written)
{
    sample_start();
    scratch_write("spec/20-other.nw", "«tangled/core/other.c»=\nint other;\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "2 written");
    ino_t clean = inode(GENERATED), copy = inode("build/pure/" GENERATED);
    scratch_edit("spec/20-other.nw", "int other", "long other");
    assert_run(PLUMBLINE("tangle", "--check"), 1, "other.c is not what the documents give");
    assert_contains(scratch_read("tangled/core/other.c"), "int other");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
    ck_assert(inode(GENERATED) == clean && inode("build/pure/" GENERATED) == copy);
    assert_run(PLUMBLINE("tangle", "--check"), 0, "up to date");
}
END_TEST

START_TEST(a_file_goes_with_its_root) /* loop: 2 */
{
    sample_start();
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_write("tests/scenes/mine.json", "{}\n");
    scratch_write("tests/nested/.plumbline.yaml", "");
    scratch_write("tests/nested/tangled/sum.c", sample_output);
    scratch_commit("Start");
    if (_i)
        remove_tree("build");
    scratch_edit(CHAPTER, "core/sum.c", "add.c");
    assert_run(PLUMBLINE("tangle"), 0, "1 written, 1 removed");
    ck_assert(!file_exists("tangled/core") && !file_exists("build/pure/" GENERATED));
    ck_assert(file_exists("tests/scenes/mine.json") && file_exists("tests/nested/tangled/sum.c"));
}
END_TEST

START_TEST(the_compiler_names_the_documents_line)
{
    sample_start();
    scratch_edit(CHAPTER, "total > 9", "totl > 9");
    scratch_write("spec/a \"b\".nw",
        "«tangled/b.c»=\n/* a\n«more»\n*/\n#define M \\\n    «more»\n«wrong»\n@\n"
        "«more»=\n1\n@\n«wrong»=\nint x = M + y;\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_run(RUN("cc", "-fsyntax-only", "build/shipped/" GENERATED), 1, CHAPTER ":17:");
    assert_run(RUN("cc", "-fsyntax-only", "build/pure/tangled/b.c"), 1, "spec/a \"b\".nw:13:");
    assert_lacks(scratch_read(GENERATED), "#line");
}
END_TEST

START_TEST(a_generated_position_maps_back_to_its_column)
{
    sample_start();
    const Tangle *pure = tangle_rows(project_load("."), (RowSet){0});
    const Output *output = tangle_output(pure, GENERATED);
    Place place = output_place(output, 6, 9);
    ck_assert_str_eq(format("%s:%d:%d", place.file, place.line, place.column), CHAPTER ":17:5");
    ck_assert_str_eq(output->origins.at[5].chunk->name, "cap the total");
}
END_TEST

START_TEST(fences_are_found_with_their_lines)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw", "- item\n\n  ````claim one two\n  a @« b\n  ```\n  ````\n``x``\n");
    const Document *document = project_document(project_load("."), "spec/a.nw");
    ck_assert_uint_eq(document->fences.count, 1);
    const Fence *fence = document->fences.at;
    ck_assert(fence->line == 3 && fence->last_line == 6);
    ck_assert(equal(fence->kind, "claim") && equal(fence->info, "one two"));
    ck_assert_str_eq(fence->text, "a << b\n```\n");
}
END_TEST

START_TEST(tests_are_registered_and_fail_at_their_line)
{
    scratch_start(NULL);
    scratch_write("spec/a.nw",
        "«tests/demo.c»=\n#include <check.h>\n#include <stdlib.h>\n"
        "START_TEST(passes) /* loop: 1 + 2 */\n{\n    ck_assert(_i < 3);\n}\nEND_TEST\n"
        "START_TEST(fails)\n{\n    ck_assert(1 > 2);\n}\nEND_TEST\n"
        "START_TEST(crashes)\n{\n    abort();\n}\nEND_TEST\n@\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    Strings link = STRINGS("cc", "-o", "demo", "build/pure/tests/demo.c", "tests/runner.c");
    strings_append(&link, split_words(RUN("pkg-config", "--libs", "check").out.data));
    assert_run(scratch_run(link), 0, "");
    assert_run(RUN("./demo"), 2, "3 passed, 2 failed");
    assert_run(RUN("env", "CK_RUN_CASE=passes", "./demo"), 0, "3 passed, 0 failed");
    assert_run(RUN("env", "CK_RUN_CASE=fails", "./demo"), 1, "spec/a.nw:11:F:");
    assert_run(RUN("env", "CK_RUN_CASE=typo", "./demo"), 3, "0 passed");
}
END_TEST

START_TEST(a_hand_edit_is_kept_and_traced) /* loop: 2 */
{
    sample_start();
    assert_run(PLUMBLINE("tangle"), 0, "");
    if (_i) {
        scratch_commit("Start");
        remove_tree("build");
    }
    scratch_edit(GENERATED, "total > 9", "total > 8");
    scratch_edit(CHAPTER, "int total = a + b;", "int total = a;\ntotal += b;");
    assert_run(PLUMBLINE("tangle"), 1, CHAPTER ":18:1: error: " GENERATED " was edited by hand");
    assert_contains(scratch_read(GENERATED), "total > 8");
    assert_run(PLUMBLINE("tangle", "--force"), 0, "1 written");
    assert_contains(scratch_read(GENERATED), "total > 9");
}
END_TEST

START_TEST(an_edited_file_outlives_its_root)
{
    sample_start();
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_edit(GENERATED, "total > 9", "total > 8");
    unlink(CHAPTER);
    assert_run(PLUMBLINE("tangle"), 1, "[hand-edit]");
    ck_assert(file_exists(GENERATED));
}
END_TEST

START_TEST(what_git_wrote_is_no_hand_edit)
{
    sample_start();
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_commit("Start");
    scratch_edit(CHAPTER, "total > 9", "total > 8");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
    assert_run(RUN("git", "checkout", "-q", GENERATED), 0, "");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
    scratch_edit(GENERATED, "\n", "\r\n");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
    scratch_edit(GENERATED, "{\n", "«««< ours\n{\n=======\n{{\n»»»> theirs\n");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
}
END_TEST

START_TEST(in_an_archive_the_newer_file_is_the_edited_one)
{
    sample_start();
    scratch_write(GENERATED, replace_all(sample_output, "> 9", "> 8"));
    assert_run(RUN("touch", "-d", "2001-01-01", CHAPTER), 0, "");
    assert_run(PLUMBLINE("tangle"), 1, CHAPTER ":17:1: error");
    assert_run(RUN("touch", "-d", "2000-01-01", GENERATED), 0, "");
    assert_run(PLUMBLINE("tangle"), 0, "1 written");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("tangle", a_root_is_written_from_any_subfolder, 1);
    add_test("tangle", the_output_is_stock_nowebs, 1);
    add_test("tangle", a_script_keeps_its_first_line_and_its_tabs, 1);
    add_test("tangle", a_chunk_used_after_a_tab_keeps_that_tab, 1);
    add_test("tangle", what_a_killed_run_staged_is_cleared_away, 1);
    add_test("tangle", only_what_changed_is_written, 1);
    add_test("tangle", a_file_goes_with_its_root, (int)(2));
    add_test("tangle", the_compiler_names_the_documents_line, 1);
    add_test("tangle", a_generated_position_maps_back_to_its_column, 1);
    add_test("tangle", fences_are_found_with_their_lines, 1);
    add_test("tangle", tests_are_registered_and_fail_at_their_line, 1);
    add_test("tangle", a_hand_edit_is_kept_and_traced, (int)(2));
    add_test("tangle", an_edited_file_outlives_its_root, 1);
    add_test("tangle", what_git_wrote_is_no_hand_edit, 1);
    add_test("tangle", in_an_archive_the_newer_file_is_the_edited_one, 1);
}
