/* Generated from register/ACE-56.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_crate_inside_the_door_is_entered_in_the_room)
{
    World *world = town_with_house();
    const acp_part crate = {town_box(world, (Vec3){1, 1, 1}), {{0, 0, 1}, {.w = 1}}, 0, 1};
    ck_assert_str_eq(town_cells(world, town_object(world, &crate, 1, town_at(TOWN | 1, 10, 10))), "1 100");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-56", a_crate_inside_the_door_is_entered_in_the_room, 1);
}
