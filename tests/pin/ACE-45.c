/* Generated from register/ACE-45.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_overhanging_end_of_a_wall_is_solid)
{
    World *world = town_field();
    town_add_field(world, TOWN_EAST);
    const acp_part wall = {town_box(world, (Vec3){10, 1, 4}), {{0, 0, 0}, {.w = 1}}, 0, 1};
    town_object(world, &wall, 1, town_at(TOWN | 0x39, 190, 12));
    const acp_body ball = town_ball(world, 0, (acp_position){TOWN_EAST | 1, {4, 10, 1}, {.w = 1}});
    ck_assert_float_lt(town_push(world, ball, (Vec3){0, 4, 0}).position.origin.y, 10.51f);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-45", the_overhanging_end_of_a_wall_is_solid, 1);
}
