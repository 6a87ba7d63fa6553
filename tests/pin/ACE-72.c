/* Generated from register/ACE-72.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_last_body_takes_the_place_of_one_that_leaves)
{
    World *world = town_field();
    const acp_body first = town_ball(world, 0, town_at(TOWN | 1, 2, 5));
    town_ball(world, 0, town_at(TOWN | 1, 4, 5));
    const acp_body last = town_ball(world, 0, town_at(TOWN | 1, 6, 5));
    acp_body_withdraw(world, first);
    ck_assert_uint_eq(find_cell(world, TOWN | 1)->first->body->handle, last);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-72", the_last_body_takes_the_place_of_one_that_leaves, 1);
}
