/* Generated from register/ACE-114.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(the_gap_to_a_body_overhead_is_the_clearance)
{
    assert_story_agrees("ace-departures", "a body just overhead");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-114", the_gap_to_a_body_overhead_is_the_clearance, 1);
}
