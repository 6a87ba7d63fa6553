/* Generated from register/ACE-23.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_player_walks_through_a_missile)
{
    set_stage(0, 0);
    ball(1, ACP_MISSILE, spot(61, 60, 20.5f), 0.3f);
    ck_assert_uint_eq(push(spawn(person(0), 60, 60, 20), 2, 0, 0).hit_count, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-23", a_player_walks_through_a_missile, 1);
}
