/* Generated from spec/compiler/85-release-tests.nw; edit that file, not this one. */
#include "compiler_scratch.h"

START_TEST(a_project_of_the_first_release_tangles_checks_and_is_sabotaged)
{
    scratch_start(NULL);
    assert_run(RUN("cp", "-R", source_path("tests/fixtures/release-1.0.0/."), "."), 0, "");
    assert_run(PLUMBLINE("tangle"), 0, "");
    ck_assert_str_eq(scratch_read("tangled/core/falling.c"), scratch_read("falling.c.txt"));
    const Process check = PLUMBLINE("check");
    assert_run(check, 0, "branches: 1");
    ck_assert_str_eq(check.err.data, "");
    assert_run(PLUMBLINE("sabotage", "--all"), 0, "EX-2");
    scratch_edit("register/EX-2.nw", "fall_damage(11), 22", "fall_damage(30), 60");
    assert_run(PLUMBLINE("sabotage", "--all"), 1, "EX-2");
    assert_run(PLUMBLINE("tangle", "--out", "both", "--with", "ours,theirs"), 0, "");
    assert_contains(scratch_read("both/tangled/core/falling.c"), "speed < 2 * SAFE_SPEED");
    scratch_write(SETTINGS_FILE, scratch_read("every-setting.yaml"));
    const Process tangle = PLUMBLINE("tangle");
    assert_run(tangle, 0, "");
    ck_assert_str_eq(tangle.err.data, "");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("release", a_project_of_the_first_release_tangles_checks_and_is_sabotaged, 1);
}
