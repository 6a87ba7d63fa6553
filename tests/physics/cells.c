/* Generated from spec/physics/20-cells.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(only_loaded_cells_are_found)
{
    World *world = town_field();
    ck_assert_uint_eq(find_cell(world, TOWN | 0x40)->id, TOWN | 0x40);
    const uint32_t missing[] = {0, TOWN, TOWN | 0x41, TOWN | 0x100, TOWN | 0xFFFF, TOWN_EAST | 1};
    for (size_t i = 0; i < sizeof missing / sizeof *missing; i++)
        ck_assert_ptr_null(find_cell(world, missing[i]));
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_list_keeps_first_mentions_and_fills_a_hole_from_its_end)
{
    static CellList list;
    const uint32_t ids[] = {1, 2, 1, 3, 4, 2};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++)
        add_cell(&list, TOWN | ids[i], NULL);
    ck_assert_str_eq(town_list(&list), "1? 2? 3? 4?");
    drop_cell(&list, 0);
    ck_assert_str_eq(town_list(&list), "4? 2? 3?");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("cells", only_loaded_cells_are_found, 1);
    add_test("cells", a_list_keeps_first_mentions_and_fills_a_hole_from_its_end, 1);
}
