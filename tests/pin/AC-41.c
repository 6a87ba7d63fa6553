/* Generated from register/AC-41.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_body_that_finds_the_pool_empty_keeps_its_first_cells)
{
    World *world = town_field();
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 1, 23, 12));
    world->atlas.spare_shadows = NULL;
    world->atlas.spare_count = 0;
    town_push(world, ball, (Vec3){0.75f, 0, 0});
    ck_assert_str_eq(town_cells(world, ball), "1");
    ck_assert(reserve_shadows(world, 1));
    town_push(world, ball, (Vec3){0.1f, 0, 0});
    ck_assert_str_eq(town_cells(world, ball), "1 9");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-41", a_body_that_finds_the_pool_empty_keeps_its_first_cells, 1);
}
