/* Generated from register/ACE-43.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(an_unloaded_land_cell_keeps_its_id)
{
    World *world = town_field();
    ck_assert_str_eq(town_search(world, TOWN | 0x39, (Sphere){{191.8f, 5, 0}, 0.5f}), "39 +1?");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-43", an_unloaded_land_cell_keeps_its_id, 1);
}
