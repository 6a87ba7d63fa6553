/* Generated from spec/compiler/tangle/80-tangle-tests.nw; edit that file, not this one. */
#include "compiler_sample.h"

static const char *const statuses[] = {"active", "withheld", "retired", "foreign", "filed"};

START_TEST(only_rows_in_force_are_shipped) /* loop: COUNT_OF(statuses) */
{
    sample_start();
    sample_row("T-1", statuses[_i], "cap the total", "  if(total>9)\n\n total=9; /* 9° */\n",
        "  if (total > 7)\n      total = 7;\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    const char *changed = "\n    if (total > 7)\n        total = 7;\n    return total;\n";
    assert_contains(scratch_read(GENERATED), _i < 2 ? changed : sample_output);
    assert_contains(scratch_read("build/pure/" GENERATED), "total > 9");
    assert_contains(scratch_read("build/register.mk"), _i < 2 ? ":= T-1\n" : ":=\n");
}
END_TEST

START_TEST(a_rows_line_is_compiled_under_its_own_name)
{
    sample_start();
    sample_row("T-1", "foreign", "cap the total", "return total;\n", "return totl;\n");
    assert_run(PLUMBLINE("tangle", "--out", "variant", "--with", "alpha"), 0, "");
    assert_run(RUN("cc", "-fsyntax-only", "variant/" GENERATED), 1, "register/T-1.nw:11:");
    ck_assert(!file_exists("tangled"));
    assert_run(PLUMBLINE("tangle", "--out", "variant", "--with", "T-2"), 2, "did you mean 'T-1'");
    assert_run(PLUMBLINE("tangle", "--out", "."), 2, "would overwrite");
}
END_TEST

START_TEST(a_dormant_row_is_applied_only_by_its_id)
{
    sample_start();
    sample_row("T-1", "foreign", "cap the total", "return total;\n", "return 0;\n");
    scratch_edit("register/T-1.nw", "ports:", "dormant: true\nports:");
    assert_run(PLUMBLINE("tangle", "--out", "port", "--with", "alpha"), 0, "");
    assert_contains(scratch_read("port/" GENERATED), "return total;");
    assert_run(PLUMBLINE("tangle", "--out", "row", "--with", "T-1"), 0, "");
    assert_contains(scratch_read("row/" GENERATED), "return 0;");
}
END_TEST

static const char *const wrappings[][3] = {
    {"x;\nf(a +\n    b);\ny;\n", "f(a + b);\n", "x;\nnew;\ny;\n"},
    {"x;\nf(a + b);\ny;\n", "f(a\n+\nb);\n", "x;\nnew;\ny;\n"},
    {"#define M a \\\n    b\ny;\n", "#define M a b\n", "new;\ny;\n"},
    {"f(a,\n  b);\nf(a, b);\n", "f(a, b);\n", "f(a,\n  b);\nnew;\n"},
    {"f(a,\n  b); y;\n", "f(a, b);\n", NULL},
    {"f(a,\n", "f(a, b);\n", NULL},
    {"x; // y;\n", "x; //\ny;\n", NULL},
    {"#define M a\nb\n", "#define M a b\n", NULL}};

START_TEST(a_quotation_survives_rewrapping) /* loop: COUNT_OF(wrappings) */
{
    scratch_start(NULL);
    scratch_write("spec/a.nw", format("«tangled/a.txt»=\n%s@\n", wrappings[_i][0]));
    sample_row("T-1", "active", "tangled/a.txt", wrappings[_i][1], "new;\n");
    assert_run(PLUMBLINE("tangle"), !wrappings[_i][2], wrappings[_i][2] ? "" : "[stale-row]");
    if (wrappings[_i][2])
        ck_assert_str_eq(scratch_read("tangled/a.txt"), wrappings[_i][2]);
}
END_TEST

START_TEST(a_stale_row_shows_the_difference)
{
    sample_start();
    sample_row("T-1", "retired", "cap the total", "if (total > 8)\n", "if (total > 7)\n");
    Process run = PLUMBLINE("tangle");
    assert_run(run, 1, "register/T-1.nw:8:1: error: T-1 quotes lines");
    assert_run(run, 1, CHAPTER ":17:1: note:");
    assert_run(run, 1, "- if (total > 8)\n    + if (total > 9)\n");
    ck_assert(!file_exists(GENERATED));
}
END_TEST

START_TEST(a_quotation_must_match_in_one_place)
{
    sample_start();
    scratch_edit(CHAPTER, "return total;", "total++;\ntotal++;\nreturn total;");
    sample_row("T-1", "active", "cap the total", "total++;\n", "");
    assert_run(PLUMBLINE("tangle"), 1, "occur more than once");
}
END_TEST

START_TEST(rows_collide_only_together_and_uncombined)
{
    sample_start();
    sample_row("T-1", "active", "cap the total", "return total;\n", "return total + 1;\n");
    sample_row("T-2", "foreign", "cap the total", "return total;\n", "return total * 2;\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_run(PLUMBLINE("tangle", "--out", "both", "--with", "T-2 T-1"), 1, "[row-collision]");
    scratch_edit("register/T-2.nw", "* 2;\n@\n",
        "* 2;\n@\n«T-1+T-2 quotes: cap the total»=\nreturn total;\n@\n"
        "«T-1+T-2 instead: cap the total»=\nreturn total * 2 + 1;\n@\n");
    assert_run(PLUMBLINE("tangle", "--out", "both", "--with", "T-2 T-1"), 0, "");
    assert_contains(scratch_read("both/" GENERATED), "return total * 2 + 1;");
    assert_lacks(scratch_read("both/" GENERATED), "return total * 2;");
    assert_run(PLUMBLINE("tangle", "--out", "one", "--with", "T-2"), 0, "");
    assert_contains(scratch_read("one/" GENERATED), "return total * 2;");
}
END_TEST

START_TEST(a_change_cannot_vanish_under_another)
{
    sample_start();
    sample_row("T-1", "active", "add them", "«cap the total»\n", "return total;\n");
    sample_row("T-2", "active", "cap the total", "return total;\n", "return 0;\n");
    assert_run(PLUMBLINE("tangle"), 1, "T-2 changes chunk 'cap the total', which this build no");
}
END_TEST

START_TEST(a_row_can_bring_chunks_of_its_own_but_no_cycle)
{
    sample_start();
    sample_row("T-1", "active", "cap the total", "return total;\n", "«give»\n«give»=\nreturn 0;\n");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_contains(scratch_read(GENERATED), "\n    return 0;\n");
    scratch_edit("register/T-1.nw", "return 0;", "«add them»");
    assert_run(PLUMBLINE("tangle"), 1, "[cyclic-chunk]");
}
END_TEST

static const char *const slips[][3] = {
    {"id: T-1", "id: T-2", "T-1.nw:2:5: error: the front matter must say 'id: T-1'"},
    {"active", "activ", "did you mean 'active'?"},
    {"T-1 instead", "T-1 insted", "must be followed by a chunk 'T-1 instead: cap the total'"},
    {"«T-1 ", "«T-2 ", "must be named after T-1"},
    {"«T-1 ", "«T-1+T-9 ", "there is no row 'T-9'"},
    {"the total»", "the totl»", "did you mean 'cap the total'?"},
    {"return total;\n", "", "takes 1 to 1000 lines"},
    {"ports: [Alpha]", "observable: perhaps", "must be true or false"}};

START_TEST(a_slip_in_a_row_is_named) /* loop: COUNT_OF(slips) */
{
    sample_start();
    sample_row("T-1", "active", "cap the total", "return total;\n", "return 0;\n");
    scratch_edit("register/T-1.nw", slips[_i][0], slips[_i][1]);
    assert_run(PLUMBLINE("tangle"), 1, slips[_i][2]);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("changes", only_rows_in_force_are_shipped, (int)(COUNT_OF(statuses)));
    add_test("changes", a_rows_line_is_compiled_under_its_own_name, 1);
    add_test("changes", a_dormant_row_is_applied_only_by_its_id, 1);
    add_test("changes", a_quotation_survives_rewrapping, (int)(COUNT_OF(wrappings)));
    add_test("changes", a_stale_row_shows_the_difference, 1);
    add_test("changes", a_quotation_must_match_in_one_place, 1);
    add_test("changes", rows_collide_only_together_and_uncombined, 1);
    add_test("changes", a_change_cannot_vanish_under_another, 1);
    add_test("changes", a_row_can_bring_chunks_of_its_own_but_no_cycle, 1);
    add_test("changes", a_slip_in_a_row_is_named, (int)(COUNT_OF(slips)));
}
