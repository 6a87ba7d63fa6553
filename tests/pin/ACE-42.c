/* Generated from register/ACE-42.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_ball_outside_the_door_is_hit_on_the_way_out)
{
    World *world = town_with_house();
    town_ball(world, ACP_WEENIE, (acp_position){TOWN | 1, {7, 10, 1}, {.w = 1}});
    const acp_body mover = town_ball(world, 0, (acp_position){TOWN_HALL, {8.1f, 10, 1}, {.w = 1}});
    ck_assert_float_gt(town_push(world, mover, (Vec3){-0.3f, 0, 0}).position.origin.x, 7.99f);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-42", a_ball_outside_the_door_is_hit_on_the_way_out, 1);
}
