/* Generated from register/ACE-104.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(a_chaser_runs_on_at_a_slant)
{
    assert_story_agrees("chase-a-moving-target", "caught");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-104", a_chaser_runs_on_at_a_slant, 1);
}
