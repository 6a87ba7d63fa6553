/* Generated from spec/compiler/register/89-requote-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"

#define T2 "register/T-2.nw"

static void start_with(const char *instead)
{
    toll_start();
    toll_row("T-2", "foreign", "charge a heavy cart", "due -= 5;", instead,
        "ck_assert_int_eq(toll(20), 15);");
    toll_commit();
}

START_TEST(a_rename_reaches_every_use) /* loop: 2 */
{
    start_with("due -= due / 10; /* due */");
    scratch_edit(T2, "\n", "\r\n");
    const char *before = scratch_read(T2);
    scratch_edit(TOLL, "due", "owed");
    scratch_edit(TOLL, "weight", "load");
    if (_i)
        scratch_commit("Rename");
    assert_run(PLUMBLINE("requote", "--dry-run"), 0, "  - due -= 5;\n  + owed -= 5;\n");
    ck_assert_str_eq(scratch_read(T2), before);
    assert_run(PLUMBLINE("requote"), 0, "2 rows requoted\nNow run: plumbline sabotage T-2 T-4\n");
    ck_assert_str_eq(scratch_read(T2),
        replace_all(replace_all(before, "due -=", "owed -="), "due /", "owed /"));
    assert_contains(scratch_read("register/T-4.nw"), "\nreturn load;\n");
    assert_run(PLUMBLINE("requote"), 0, "0 rows requoted\n");
}
END_TEST

START_TEST(two_edits_of_one_line_merge) /* loop: 3 */
{
    static const char *const cases[][3] = {/* the row's, the chapter's, and both */
        {"due += 5;", "due -= 5 * 1; /* a rebate */", "\ndue += 5 * 1; /* a rebate */\n@"},
        {"due -= 5 + cap();", "due -= 6;", "\ndue -= 6 + cap();\n@"},
        {"due++;\ndue -= 5;", "due -=\n    6;", "\ndue++;\ndue -=\n    6;\n@"}};
    start_with(cases[_i][0]);
    scratch_edit(TOLL, "due -= 5;", cases[_i][1]);
    assert_run(PLUMBLINE("requote"), 0, "1 row requoted");
    assert_contains(scratch_read(T2), cases[_i][2]);
}
END_TEST

START_TEST(lines_are_followed_into_a_new_chunk)
{
    start_with("due -= 2;");
    scratch_edit(TOLL, "due -= 5;", "«give a rebate»\n@\n«give a rebate»=\ndue -= 5;");
    assert_run(PLUMBLINE("requote"), 0, "T-2 instead: give a rebate");
    assert_run(PLUMBLINE("tangle"), 0, "");
}
END_TEST

START_TEST(a_doubtful_row_is_left_alone) /* loop: 5 */
{
    static const char *const cases[][3] = {
        {"due -= 5;", "due -= 7;", "change the same words"},
        {"due -= 5;", "due -= 2;", "now says what the row says"},
        {"due -= 5;\n", "", "its lines are gone"},
        {"due", "owed", "a name that the row uses too"},
        {"due -= 5;", "due -= 5 + 5;", "change the same words"},
    };
    const char *instead = _i == 4 ? "due -= 2 * 2;" : "due -= 2;";
    start_with(_i == 3 ? "due -= 2; {int owed;}" : instead);
    scratch_edit(TOLL, "int due = weight;", "int due = weight;\ndue -= 0;");
    toll_commit();
    const char *before = scratch_read(T2);
    scratch_edit(TOLL, cases[_i][0], cases[_i][1]);
    const Process run = PLUMBLINE("requote");
    assert_run(run, 1, "left for a person: T-2\n");
    assert_run(run, 1, cases[_i][2]);
    ck_assert_str_eq(scratch_read(T2), before);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("requote", a_rename_reaches_every_use, (int)(2));
    add_test("requote", two_edits_of_one_line_merge, (int)(3));
    add_test("requote", lines_are_followed_into_a_new_chunk, 1);
    add_test("requote", a_doubtful_row_is_left_alone, (int)(5));
}
