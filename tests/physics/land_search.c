/* Generated from spec/physics/23-land-search.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_sphere_takes_the_neighbours_within_its_radius_in_order)
{
    World *world = town_field();
    ck_assert_str_eq(town_search(world, TOWN | 0xA, (Sphere){{36, 36, 0}, 12}), "A");
    ck_assert_str_eq(town_search(world, TOWN | 0xA, (Sphere){{47.6f, 47.6f, 0}, 0.5f}), "A 12 13 B");
    ck_assert_str_eq(town_search(world, TOWN | 0xA, (Sphere){{36, 36, 0}, 40}),
        "A 12 13 11 2 3 1 B 9");
    ck_assert_str_eq(town_search(world, TOWN | 0x39, (Sphere){{191.8f, 5, 0}, 0.5f}), "39 +1?");
    acp_world_destroy(world);
}
END_TEST

START_TEST(nothing_is_added_off_the_map)
{
    World *world = town_world(NULL);
    town_add_field(world, 0);
    ck_assert_str_eq(town_search(world, 1, (Sphere){{0.2f, 0.2f, 0}, 0.5f}), "+1");
    ck_assert_str_eq(town_search(world, 1, (Sphere){{-0.2f, 5, 0}, 0.5f}), "");
    const acp_part part = {town_box(world, (Vec3){30, 1, 1}), {{0, 0, 0}, {.w = 1}}, 0, 1};
    ck_assert_str_eq(town_cells(world, town_object(world, &part, 1, town_at(1, 1, 5))), "+1 +9");
    const acp_part astray = {part.shape, {{-5, 0, 0}, {.w = 1}}, 0, 1};
    ck_assert_str_eq(town_cells(world, town_object(world, &astray, 1, town_at(1, 1, 5))), "+1");
    acp_world_destroy(world);
}
END_TEST

START_TEST(parts_take_one_rectangle_unless_the_first_is_on_unloaded_land)
{
    World *world = town_field();
    const acp_shape box = town_box(world, (Vec3){1, 1, 1});
    const acp_part corner[] = {{box, {{24, 0, 0}, {.w = 1}}, 0, 1}, {box, {{0, 24, 0}, {.w = 1}}, 0, 1}};
    const acp_body inland = town_object(world, corner, 2, town_at(TOWN | 1, 12, 12));
    ck_assert_str_eq(town_cells(world, inland), "1 2 9 A");
    const acp_body at_edge = town_object(world, corner, 2, town_at(TOWN | 0x39, 180, 12));
    ck_assert_str_eq(town_cells(world, at_edge), "39");
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_part_that_faces_the_camera_covers_its_whole_sweep)
{
    World *world = town_field();
    acp_part leaves = {town_box(world, (Vec3){4, 0.1f, 1}), {{0, 0, 0}, {.w = 1}}, 0, 1};
    const acp_position at = town_at(TOWN | 1, 12, 22);
    ck_assert_str_eq(town_cells(world, town_object(world, &leaves, 1, at)), "1");
    leaves.faces_camera = 1;
    ck_assert_str_eq(town_cells(world, town_object(world, &leaves, 1, at)), "1 2");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("land_search", a_sphere_takes_the_neighbours_within_its_radius_in_order, 1);
    add_test("land_search", nothing_is_added_off_the_map, 1);
    add_test("land_search", parts_take_one_rectangle_unless_the_first_is_on_unloaded_land, 1);
    add_test("land_search", a_part_that_faces_the_camera_covers_its_whole_sweep, 1);
}
