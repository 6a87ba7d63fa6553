/* Generated from register/ACE-44.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(two_parts_cover_two_cells)
{
    World *world = town_field();
    const acp_shape box = town_box(world, (Vec3){1, 1, 1});
    const acp_part parts[] = {{box, {{0, 0, 0}, {.w = 1}}, 0, 1}, {box, {{0, 24, 0}, {.w = 1}}, 0, 1}};
    ck_assert_str_eq(town_cells(world, town_object(world, parts, 2, town_at(TOWN | 1, 12, 12))), "1 2");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-44", two_parts_cover_two_cells, 1);
}
