/* Generated from register/ACE-46.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_barred_player_cannot_move_within_the_cell)
{
    World *world = town_field();
    const acp_body player = town_ball(world, ACP_PLAYER, town_at(TOWN | 1, 12, 12));
    acp_cell_restrict(world, TOWN | 1, town_ball(world, ACP_WEENIE, town_at(TOWN | 9, 30, 5)));
    ck_assert_float_eq(town_push(world, player, (Vec3){0, 0.4f, 0}).position.origin.y, 12);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-46", a_barred_player_cannot_move_within_the_cell, 1);
}
