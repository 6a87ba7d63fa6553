/* Generated from register/ACE-157.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(a_teleport_slides_to_a_free_spot)
{
    assert_story_agrees("ace-departures", "teleported onto someone");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-157", a_teleport_slides_to_a_free_spot, 1);
}
