/* Generated from register/AC-43.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_portal_index_past_the_end_adds_no_room)
{
    World *world = town_field();
    town_add_rooms(world);
    town_add_building(world, &(acp_entrance){TOWN_HALL, 2}, 1);
    const acp_part door = {town_box(world, (Vec3){0.1f, 1, 1}), {{0, 0, 1}, {.w = 1}}, 0, 1};
    ck_assert_str_eq(town_cells(world, town_object(world, &door, 1, town_at(TOWN | 1, 8, 10))), "1");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-43", a_portal_index_past_the_end_adds_no_room, 1);
}
