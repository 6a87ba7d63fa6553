/* Generated from register/ACE-41.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_cell_that_was_left_is_not_kept)
{
    World *world = town_field();
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 1, 23, 12));
    town_push(world, ball, (Vec3){3, 0, 0});
    ck_assert_str_eq(town_cells(world, ball), "9");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-41", a_cell_that_was_left_is_not_kept, 1);
}
