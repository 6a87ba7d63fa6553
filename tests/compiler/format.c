/* Generated from spec/compiler/tangle/80-tangle-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

static void start_with_style(void)
{
    sample_start();
    scratch_write(".clang-format", "ColumnLimit: 0\nIndentWidth: 4\nBreakBeforeBraces: Linux\n");
}

static const char *const injuries[][2] = {
    {"total > 9", "total>9"},
    {")\n    total = 9;", ") total = 9;"},
    {"a + b;\n\n", "a + b;\n\n\n\n"},
    {"b)\n{", "b) {"},
    {"    «add them»", "  «add them»"},
    {"«cap the total»\n", "   «cap the total»\n"},
    {"return total;", "\treturn total ;"}};

START_TEST(formatting_restores_the_chapter) /* loop: COUNT_OF(injuries) */
{
    start_with_style();
    const char *tidy = scratch_read(CHAPTER);
    scratch_edit(CHAPTER, injuries[_i][0], injuries[_i][1]);
    assert_run(PLUMBLINE("format", "--check"), 1, "[layout]");
    assert_run(PLUMBLINE("format"), 0, "formatted " CHAPTER);
    ck_assert_str_eq(scratch_read(CHAPTER), tidy);
    ck_assert_str_eq(scratch_read(GENERATED), sample_output);
}
END_TEST

START_TEST(formatting_keeps_rows_and_escapes_in_step)
{
    start_with_style();
    scratch_edit(CHAPTER, "return total;", "total++; return total@«1|total»1;");
    sample_row("T-1", "retired", "cap the total", "total++; return total@«1|total»1;\n",
        "if(a) return 0;\nreturn 1;\n");
    assert_run(PLUMBLINE("format"), 0, "register/T-1.nw");
    const char *lines = "\ntotal++;\nreturn total @<< 1 | total >> 1;\n@\n";
    assert_contains(scratch_read(CHAPTER), lines);
    assert_contains(scratch_read("register/T-1.nw"), lines);
    assert_contains(scratch_read("register/T-1.nw"), "\nif (a)\n    return 0;\nreturn 1;\n");
}
END_TEST

START_TEST(a_changed_style_is_noticed_and_only_white_space_is_changed)
{
    start_with_style();
    scratch_edit(CHAPTER, "int sum", "#include <b.h>\n#include <a.h>\nint sum");
    const char *before = scratch_read(CHAPTER);
    assert_run(PLUMBLINE("format"), 1, "more than white space");
    ck_assert_str_eq(scratch_read(CHAPTER), before);
    scratch_edit(".clang-format", "Linux\n", "Linux\nSortIncludes: false\n");
    assert_run(PLUMBLINE("format", "--check"), 0, "");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("format", formatting_restores_the_chapter, (int)(COUNT_OF(injuries)));
    add_test("format", formatting_keeps_rows_and_escapes_in_step, 1);
    add_test("format", a_changed_style_is_noticed_and_only_white_space_is_changed, 1);
}
