/* Generated from spec/physics/60-rooms.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_room_has_a_skin_for_points_and_a_centimetre_for_spheres)
{
    World *world = town_with_house();
    const Cell *hall = find_cell(world, TOWN_HALL);
    ck_assert(hall->kind->contains(hall, (Vec3){12.0001f, 10, 1}));
    ck_assert(!hall->kind->contains(hall, (Vec3){12.0003f, 10, 1}));
    ck_assert(room_meets_sphere((const Room *)hall, (Sphere){{12.509f, 10, 1}, 0.5f}));
    ck_assert(!room_meets_sphere((const Room *)hall, (Sphere){{12.511f, 10, 1}, 0.5f}));
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_room_without_portals_contains_no_point)
{
    World *world = town_world(NULL);
    acp_cell_add(world, &(acp_cell_def){.position = town_at(TOWN_HALL, 10, 10)});
    const Cell *sealed = find_cell(world, TOWN_HALL);
    ck_assert(!sealed->kind->contains(sealed, (Vec3){10, 10, 1}));
    acp_world_destroy(world);
}
END_TEST

static uint32_t located(World *world, uint32_t cell, float x, float y)
{
    const acp_position at = town_at(cell, x, y);
    Position position = position_from(&at);
    const Cell *found = locate(world, &position, (Vec3){0, 0, 0.5f});
    ck_assert(!found || found->id == position.cell);
    return found ? found->id : 0;
}

START_TEST(a_position_is_corrected_to_a_room_in_view_and_then_to_the_land)
{
    World *world = town_with_house();
    ck_assert_uint_eq(located(world, TOWN_HALL, 10, 10), TOWN_HALL);
    ck_assert_uint_eq(located(world, TOWN_HALL, 14, 10), TOWN_PARLOUR);
    ck_assert_uint_eq(located(world, TOWN_HALL, 30, 10), TOWN | 9);
    ck_assert_uint_eq(located(world, TOWN | 9, 10, 10), TOWN | 1);
    ck_assert_uint_eq(located(world, TOWN_PARLOUR, 30, 10), 0);
    ck_assert_uint_eq(located(world, TOWN | 0x102, 10, 10), 0);
    ck_assert_uint_eq(located(world, TOWN | 0x41, 10, 10), 0);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_land_cell_on_a_list_of_visible_cells_is_passed_over)
{
    World *world = town_field();
    const uint32_t land = TOWN | 1;
    acp_cell_def cellar =
        {.visible = &land, .visible_count = 1, .position = town_at(TOWN_HALL, 0, 0)};
    acp_cell_add(world, &cellar);
    ck_assert_uint_eq(located(world, TOWN_HALL, 10, 10), 0);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("rooms", a_room_has_a_skin_for_points_and_a_centimetre_for_spheres, 1);
    add_test("rooms", a_room_without_portals_contains_no_point, 1);
    add_test("rooms", a_position_is_corrected_to_a_room_in_view_and_then_to_the_land, 1);
    add_test("rooms", a_land_cell_on_a_list_of_visible_cells_is_passed_over, 1);
}
