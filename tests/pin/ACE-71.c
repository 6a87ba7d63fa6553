/* Generated from register/ACE-71.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_sealed_room_contains_no_point)
{
    World *world = town_world(NULL);
    acp_cell_add(world, &(acp_cell_def){.position = town_at(TOWN_HALL, 10, 10)});
    const Cell *sealed = find_cell(world, TOWN_HALL);
    ck_assert(!sealed->kind->contains(sealed, (Vec3){10, 10, 0}));
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-71", a_sealed_room_contains_no_point, 1);
}
