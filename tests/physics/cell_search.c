/* Generated from spec/physics/24-cell-search.nw; edit that file, not this one. */
#include "physics_town.h"

static uint32_t home_of(World *world, uint32_t start, Sphere sphere)
{
    Search search = {world, &world->registration, start, 1, &sphere, NULL, false};
    Cell *home = NULL;
    find_cells(&search, &home);
    return home ? home->id : 0;
}

START_TEST(a_room_is_home_before_the_land_that_it_stands_on)
{
    World *world = town_with_house();
    ck_assert_uint_eq(home_of(world, TOWN | 1, (Sphere){{7.9f, 10, 1}, 0.5f}), TOWN | 1);
    ck_assert_uint_eq(home_of(world, TOWN | 1, (Sphere){{8.1f, 10, 1}, 0.5f}), TOWN_HALL);
    ck_assert_uint_eq(home_of(world, TOWN_HALL, (Sphere){{7.9f, 10, 1}, 0.5f}), TOWN | 1);
    ck_assert_uint_eq(home_of(world, TOWN_HALL, (Sphere){{10, 20, 1}, 0.5f}), 0);
    acp_world_destroy(world);
}
END_TEST

START_TEST(on_the_line_between_land_cells_the_later_is_home)
{
    World *world = town_field();
    ck_assert_uint_eq(home_of(world, TOWN | 9, (Sphere){{24, 5, 1}, 0.5f}), TOWN | 1);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_search_from_an_unloaded_cell_does_not_spread)
{
    World *world = town_with_house();
    ck_assert_str_eq(town_search(world, TOWN | 0x105, (Sphere){{8, 10, 1}, 0.5f}), "105?");
    acp_world_destroy(world);
}
END_TEST

START_TEST(pruning_drops_the_land_and_unseen_rooms_but_only_from_a_room)
{
    World *world = town_with_house();
    const Sphere wide = {{12, 10, 1}, 4.5f};
    ck_assert_str_eq(town_search(world, TOWN_HALL, wide), "100 101 1 102?");
    world->registration.visible_only = true;
    ck_assert_str_eq(town_search(world, TOWN_HALL, wide), "100 101");
    ck_assert_str_eq(town_search(world, TOWN | 1, wide), "1 100 101 102?");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("cell_search", a_room_is_home_before_the_land_that_it_stands_on, 1);
    add_test("cell_search", on_the_line_between_land_cells_the_later_is_home, 1);
    add_test("cell_search", a_search_from_an_unloaded_cell_does_not_spread, 1);
    add_test("cell_search", pruning_drops_the_land_and_unseen_rooms_but_only_from_a_room, 1);
}
