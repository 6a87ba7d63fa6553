/* Generated from spec/physics/87-wide-bodies.nw; edit that file, not this one. */
#include "support/physics_stage.h"

enum {
    WALKERS = 30,
    WALLS = 3,
    ALL = WALKERS + WALLS
};

static acp_body wall(float length, float heading)
{
    const acp_part part = {crate_shape((acp_vec3){length, 1, 4}), {{-length / 2, 0, 0}, UPRIGHT}, 0, 1};
    const acp_body body = create((acp_body_def){.parts = &part, .part_count = 1, .flags = ACP_STATIC, .scale = 1});
    acp_position at = spot(96, 96, 19);
    at.rotation = (acp_quat){cosf(heading / 2), 0, 0, sinf(heading / 2)};
    must(acp_body_put(stage.world, body, &at));
    return body;
}

static void mill_about(const acp_body *bodies, int ticks, acp_state *states)
{
    for (int n = 0; n < ticks * WALKERS; n++) {
        const acp_vec3 at = origin_of(bodies[n % WALKERS]);
        walk(bodies[n % WALKERS], 1, (96 - at.x) / 20 + 0.01f * (float)(n % 7), (96 - at.y) / 20);
    }
    for (int i = 0; i < ALL; i++)
        states[i] = state_of(bodies[i]);
}

START_TEST(walkers_between_crossing_walls_replay) /* loop: 3 */
{
    set_stage(0, 0);
    for (uint32_t i = 0; i < 25; i++)
        if (i != 12)
            add_land((0xA7 + i / 5) << 24 | (0xB2 + i % 5) << 16, 0, 0);
    acp_body bodies[ALL];
    acp_state saved[ALL], first[ALL], second[ALL];
    for (int i = 0; i < WALKERS; i++)
        bodies[i] = spawn(person(0), 96 + 6 * cosf((float)i), 96 + 6 * sinf((float)i), 20);
    for (int i = 0; i < WALLS; i++)
        bodies[WALKERS + i] = wall(150 + 250 * (float)_i, 0.6f + (float)i);
    mill_about(bodies, 2, saved);
    ck_assert(saved[WALKERS].cell_count == 0 && !(saved[WALKERS].reserved & ACP_STATE_INEXACT));
    mill_about(bodies, 40, first);
    must(acp_world_set_states(stage.world, bodies, saved, ALL));
    mill_about(bodies, 0, second);
    ck_assert_mem_eq(saved, second, sizeof saved);
    mill_about(bodies, 40, second);
    ck_assert_mem_eq(first, second, sizeof first);
}
END_TEST

static uint32_t cells_of(acp_body body)
{
    uint32_t count = 0;
    const Body *b = table_find(&stage.world->bodies, body);
    for (const Shadow *shadow = b->shadows; shadow; shadow = shadow->sibling)
        count++;
    return count;
}

START_TEST(packed_cells_are_kept_unless_the_state_has_been_changed) /* loop: 2 */
{
    set_stage(0, 0);
    const acp_body body = wall(150, 0.8f);
    const uint32_t slantwise = cells_of(body);
    must(acp_body_set_heading(stage.world, body, 0));
    acp_state state = state_of(body);
    must(acp_body_set_state(stage.world, body, &state));
    ck_assert_uint_eq(cells_of(body), slantwise);
    state.position.origin.y += (float)_i;
    state.cells[1] ^= 1u - (uint32_t)_i;
    must(acp_body_set_state(stage.world, body, &state));
    ck_assert(slantwise > ACP_STATE_CELLS && cells_of(body) <= ACP_STATE_CELLS);
}
END_TEST

START_TEST(a_list_that_does_not_fit_is_not_passed_over_in_silence)
{
    set_stage(0, 0);
    const acp_body handle = spawn(person(0), 60, 60, 20);
    Body *body = table_find(&stage.world->bodies, handle);
    static CellList scattered;
    for (uint32_t i = 1; i <= 200; i++)
        add_cell(&scattered, 0x01000100 + i * i * i % 997, NULL);
    remove_shadows(stage.world, body);
    cast_shadows(stage.world, body, &scattered);
    ck_assert_uint_eq(state_of(handle).reserved, ACP_STATE_INEXACT);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("wide_bodies", walkers_between_crossing_walls_replay, (int)(3));
    add_test("wide_bodies", packed_cells_are_kept_unless_the_state_has_been_changed, (int)(2));
    add_test("wide_bodies", a_list_that_does_not_fit_is_not_passed_over_in_silence, 1);
}
