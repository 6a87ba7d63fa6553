/* Generated from register/ACE-155.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(a_turn_begins_with_its_order)
{
    assert_story_agrees("turn-to-face", "to 75 degrees");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-155", a_turn_begins_with_its_order, 1);
}
