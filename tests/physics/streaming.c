/* Generated from spec/physics/77-streaming.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_body bridge(void)
{
    return crate(ACP_STATIC, spot(58, 58, 20), (acp_vec3){4, 4, 3});
}

START_TEST(whoever_stood_on_a_bridge_waits_until_the_load_has_ended)
{
    set_stage(0, 0);
    const acp_body old = bridge(), walker = spawn(person(0), 60, 60, 23.1f);
    must(acp_body_destroy(stage.world, old));
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    must(acp_world_begin_loading(stage.world));
    must(acp_world_begin_loading(stage.world));
    add_land(STAGE_BLOCK, 0, 0);
    must(acp_world_end_loading(stage.world));
    ck_assert_uint_eq(state_of(walker).presence, ACP_LOST);
    bridge();
    must(acp_world_end_loading(stage.world));
    ck_assert(state_of(walker).transient & ACP_ON_WALKABLE);
    ck_assert_float_eq_tol(origin_of(walker).z, 23, 1e-3f);
    ck_assert_int_eq(acp_world_end_loading(stage.world), ACP_ERROR_STATE);
}
END_TEST

START_TEST(a_lost_bridge_is_back_before_an_older_body_that_stood_on_it)
{
    set_stage(0, 0);
    const acp_body walker = create(person(0));
    bridge();
    place(walker, spot(60, 60, 23.1f), 0);
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    add_land(STAGE_BLOCK, 0, 0);
    ck_assert(state_of(walker).transient & ACP_ON_WALKABLE);
    ck_assert_float_eq_tol(origin_of(walker).z, 23, 1e-3f);
}
END_TEST

START_TEST(a_body_that_is_destroyed_or_withdrawn_during_a_load_does_not_come_back)
{
    set_stage(0, 0);
    const acp_body bodies[] = {spawn(person(0), 60, 60, 20), spawn(person(0), 62, 60, 20),
        spawn(person(0), 64, 60, 20)};
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    must(acp_world_begin_loading(stage.world));
    add_land(STAGE_BLOCK, 0, 0);
    must(acp_body_destroy(stage.world, bodies[0]));
    must(acp_body_withdraw(stage.world, bodies[1]));
    must(acp_world_end_loading(stage.world));
    ck_assert_uint_eq(state_of(bodies[1]).presence, ACP_ABSENT);
    ck_assert_uint_eq(state_of(bodies[2]).presence, ACP_PRESENT);
}
END_TEST

START_TEST(a_new_cell_concerns_only_those_who_wait_for_it)
{
    set_stage(0, 0);
    for (uint32_t i = 0; i < 500; i++)
        ball(i, 0, (acp_position){0x01000100u + i, {5, 5, 5}, UPRIGHT}, 1);
    must(acp_world_begin_loading(stage.world));
    must(acp_cell_add(stage.world, &(acp_cell_def){.position = {0x01000107, {0, 0, 0}, UPRIGHT}}));
    ck_assert(stage.world->due_count == 1 && stage.world->due[0]->id == 7);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("streaming", whoever_stood_on_a_bridge_waits_until_the_load_has_ended, 1);
    add_test("streaming", a_lost_bridge_is_back_before_an_older_body_that_stood_on_it, 1);
    add_test("streaming", a_body_that_is_destroyed_or_withdrawn_during_a_load_does_not_come_back, 1);
    add_test("streaming", a_new_cell_concerns_only_those_who_wait_for_it, 1);
}
