/* Generated from register/AC-45.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_body_is_entered_in_land_that_comes_later)
{
    World *world = town_field();
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 0x39, 191.8f, 12));
    town_add_field(world, TOWN_EAST);
    const Shadow *shadow = find_cell(world, TOWN_EAST | 1)->first;
    ck_assert(shadow && shadow->body->handle == ball);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-45", a_body_is_entered_in_land_that_comes_later, 1);
}
