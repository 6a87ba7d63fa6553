/* Generated from spec/physics/63-buildings.nw; edit that file, not this one. */
#include "physics_town.h"

static const char *cells_of_plank(World *world, float x, float y)
{
    const acp_part plank = {town_box(world, (Vec3){0.1f, 1, 1}), {{0, 0, 1}, {.w = 1}}, 0, 1};
    return town_cells(world, town_object(world, &plank, 1, town_at(TOWN | 1, x, y)));
}

START_TEST(an_object_on_the_land_is_entered_in_the_rooms_that_it_reaches)
{
    World *world = town_with_house();
    ck_assert_str_eq(cells_of_plank(world, 4, 10), "1");
    ck_assert_str_eq(cells_of_plank(world, 7.8f, 10), "1");
    ck_assert_str_eq(cells_of_plank(world, 8, 10), "1 100");
    ck_assert_str_eq(cells_of_plank(world, 8, 14), "1");
    ck_assert_str_eq(cells_of_plank(world, 12, 10), "1 100 101");
    acp_world_destroy(world);
}
END_TEST

START_TEST(an_entrance_without_a_portal_or_a_loaded_room_is_closed)
{
    World *world = town_with_house();
    acp_building_remove(world, TOWN | 1);
    const acp_entrance entrances[] = {{TOWN_HALL, -1}, {TOWN | 0x102, 0}};
    town_add_building(world, entrances, 2);
    ck_assert_str_eq(town_search(world, TOWN | 1, (Sphere){{8, 10, 1}, 0.5f}), "1");
    ck_assert_str_eq(cells_of_plank(world, 8, 10), "1");
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_shell_stops_only_those_who_overlap_its_own_land_cell)
{
    World *world = town_field();
    const acp_building_def wide =
        {town_box(world, (Vec3){20, 2, 4}), NULL, 0, town_at(TOWN | 1, 20, 12)};
    acp_building_add(world, &wide);
    const acp_body near = town_ball(world, 0, (acp_position){TOWN | 1, {20, 9, 1}, {.w = 1}});
    const acp_body far = town_ball(world, 0, (acp_position){TOWN | 9, {30, 9, 1}, {.w = 1}});
    ck_assert_float_lt(town_push(world, near, (Vec3){0, 2, 0}).position.origin.y, 9.51f);
    ck_assert_float_eq(town_push(world, far, (Vec3){0, 2, 0}).position.origin.y, 11);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("buildings", an_object_on_the_land_is_entered_in_the_rooms_that_it_reaches, 1);
    add_test("buildings", an_entrance_without_a_portal_or_a_loaded_room_is_closed, 1);
    add_test("buildings", a_shell_stops_only_those_who_overlap_its_own_land_cell, 1);
}
