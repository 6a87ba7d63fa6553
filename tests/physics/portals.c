/* Generated from spec/physics/62-portals.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_way_out_is_open_only_while_a_sphere_straddles_it)
{
    World *world = town_with_house();
    ck_assert_str_eq(town_search(world, TOWN_HALL, (Sphere){{8.6f, 10, 1}, 0.5f}), "100");
    ck_assert_str_eq(town_search(world, TOWN_HALL, (Sphere){{8.4f, 10, 1}, 0.5f}), "100 1");
    ck_assert_str_eq(town_search(world, TOWN_HALL, (Sphere){{7.4f, 10, 1}, 0.5f}), "100");
    acp_world_destroy(world);
}
END_TEST

START_TEST(an_unloaded_room_is_listed_from_either_side_of_a_portal)
{
    World *world = town_with_house();
    acp_cell_remove(world, TOWN_HALL);
    ck_assert_str_eq(town_search(world, TOWN_PARLOUR, (Sphere){{14, 10, 1}, 0.5f}), "101");
    ck_assert_str_eq(town_search(world, TOWN_PARLOUR, (Sphere){{12.4f, 10, 1}, 0.5f}), "101 100?");
    ck_assert_str_eq(town_search(world, TOWN_PARLOUR, (Sphere){{19, 10, 1}, 0.5f}), "101 102?");
    acp_world_destroy(world);
}
END_TEST

static const char *cells_of_door(World *world, uint32_t cell, float x, float y)
{
    const acp_part door = {town_box(world, (Vec3){0.1f, 1, 1}), {{0, 0, 1}, {.w = 1}}, 0, 1};
    return town_cells(world, town_object(world, &door, 1, town_at(cell, x, y)));
}

START_TEST(a_door_is_in_the_cells_that_its_box_reaches)
{
    World *world = town_with_house();
    ck_assert_str_eq(cells_of_door(world, TOWN_HALL, 10, 10), "100");
    ck_assert_str_eq(cells_of_door(world, TOWN_HALL, 11.8f, 10), "100");
    ck_assert_str_eq(cells_of_door(world, TOWN_HALL, 12, 10), "100 101");
    ck_assert_str_eq(cells_of_door(world, TOWN_HALL, 12, 14), "100");
    ck_assert_str_eq(cells_of_door(world, TOWN_HALL, 8, 10), "100 1");
    ck_assert_str_eq(cells_of_door(world, TOWN_PARLOUR, 16, 10), "101 102?");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("portals", the_way_out_is_open_only_while_a_sphere_straddles_it, 1);
    add_test("portals", an_unloaded_room_is_listed_from_either_side_of_a_portal, 1);
    add_test("portals", a_door_is_in_the_cells_that_its_box_reaches, 1);
}
