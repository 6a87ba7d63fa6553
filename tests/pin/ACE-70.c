/* Generated from register/ACE-70.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_middle_of_a_cell_belongs_to_its_south_west_corner)
{
    World *world = town_world(NULL);
    acp_landblock_add(world, &(acp_landblock_def){.id = TOWN, .terrain[10] = 16});
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 1, 12, 12));
    ck_assert_float_eq_tol(town_push(world, ball, (Vec3){0, 0, -1}).position.origin.z, -0.1f, 0.001f);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-70", the_middle_of_a_cell_belongs_to_its_south_west_corner, 1);
}
