/* Generated from spec/tools/48-survey.nw; edit that file, not this one. */
#include "tools_shell.h"

#define CELLS " --cell tests/fixtures/dat/synthetic_cell.dat"
#define QUIRKS " --portal tests/fixtures/dat/quirks/portal.dat --cell tests/fixtures/dat/quirks/cell.dat"

START_TEST(a_survey_counts_all_that_the_files_hold)
{
    const Ran ran = shell("acphys survey --portal tests/fixtures/dat/lively_portal.dat" CELLS);
    ck_assert_int_eq(ran.status, 0);
    ck_assert_ptr_nonnull(strstr(ran.out,
        "164 landblocks, with 2 rooms, 1 buildings and 2 objects;\n"
        "8 animations, 2 motion tables, and a body of each of 8 setups\n\nnothing failed"));
}
END_TEST

START_TEST(a_survey_lists_what_was_odd)
{
    const Ran ran = shell("acphys survey" QUIRKS);
    ck_assert_int_eq(ran.status, 0);
    ck_assert_ptr_nonnull(strstr(ran.out, "beyond its count, which are loaded:\n  0x1011FFFE\n"));
    ck_assert_ptr_nonnull(strstr(ran.out, "without it:\n  0x02000003\n  0x02000004\n  0x02000005\n"));
    assert_shell("acphys survey --format json" QUIRKS, 0, "\"loaded\":{\"landblocks\":6,");
}
END_TEST

START_TEST(a_failure_is_reported_without_the_users_paths)
{
    const Ran ran = shell("LC_ALL=C sed s/NnPB/NnPX/g tests/fixtures/dat/synthetic_portal.dat >\"$HERE/p.dat\" &&"
                          "acphys survey --portal \"$HERE/p.dat\"" CELLS);
    ck_assert_int_eq(ran.status, 1);
    ck_assert_ptr_nonnull(strstr(ran.out, "0x4050FFFF  record 0x01000001: a node of a tree has the unknown tag"));
    ck_assert(!strchr(ran.out, '/') && !strstr(ran.out, ".dat"));
    assert_shell("acphys survey --portal nowhere" CELLS, 2, "nowhere: cannot open it");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("survey", a_survey_counts_all_that_the_files_hold, 1);
    add_test("survey", a_survey_lists_what_was_odd, 1);
    add_test("survey", a_failure_is_reported_without_the_users_paths, 1);
}
