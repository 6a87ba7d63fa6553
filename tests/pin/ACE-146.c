/* Generated from register/ACE-146.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(a_leashed_runner_slows_and_stalls)
{
    assert_story_agrees("rubber-banding", "0");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-146", a_leashed_runner_slows_and_stalls, 1);
}
