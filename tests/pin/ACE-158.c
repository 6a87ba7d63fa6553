/* Generated from register/ACE-158.nw; edit that file, not this one. */
#include "support/motion_scenes.h"

START_TEST(another_player_snaps_beyond_twenty_metres)
{
    assert_story_agrees("ace-departures", "another player, over 20 m out indoors");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-158", another_player_snaps_beyond_twenty_metres, 1);
}
