/* Generated from register/ACE-103.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(a_first_order_gets_its_final_turn)
{
    assert_story_agrees("move-to-a-place", "with a final heading");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-103", a_first_order_gets_its_final_turn, 1);
}
