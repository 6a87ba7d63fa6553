/* Generated from spec/physics/83-states.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(restored_bodies_are_listed_in_their_old_order)
{
    World *world = town_field();
    acp_body balls[5];
    acp_state states[5];
    for (int i = 0; i < 5; i++)
        balls[i] = town_ball(world, 0, town_at(TOWN | 1, 23.8f, 2 + 2 * (float)i));
    for (int i = 0; i < 5; i++)
        acp_body_get_state(world, balls[i], &states[i]);
    town_push(world, balls[1], (Vec3){3, 0, 0});
    town_push(world, balls[0], (Vec3){-3, 0, 0});
    ck_assert_int_eq(acp_world_set_states(world, balls, states, 5), ACP_OK);
    for (uint32_t number = 1; number <= 9; number += 8) {
        const Shadow *shadow = find_cell(world, TOWN | number)->last;
        for (int i = 4; i >= 0; i--, shadow = shadow->previous)
            ck_assert_uint_eq(shadow->body->handle, balls[i]);
        ck_assert_ptr_null(shadow);
    }
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_state_with_a_repeated_cell_and_a_wild_rank_is_harmless)
{
    World *world = town_field();
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 1, 5, 5));
    acp_state state;
    acp_body_get_state(world, ball, &state);
    state.cells[state.cell_count++] = TOWN | 1;
    state.ranks[0] = 1000;
    ck_assert_int_eq(acp_body_set_state(world, ball, &state), ACP_OK);
    ck_assert_str_eq(town_cells(world, ball), "1");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("states", restored_bodies_are_listed_in_their_old_order, 1);
    add_test("states", a_state_with_a_repeated_cell_and_a_wild_rank_is_harmless, 1);
}
