/* Generated from spec/physics/72-tick.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(root_motion_is_scaled_on_the_ground_and_void_in_the_air)
{
    set_stage(0, 0);
    acp_body_def giant = person(0);
    giant.scale = 2;
    const acp_body walker = spawn(giant, 60, 60, 20), flier = spawn(giant, 70, 60, 40);
    ck_assert_float_eq_tol(walk(walker, 1, 0, 0.1f).position.origin.y, 60.2f, 1e-5f);
    ck_assert_float_eq_tol(state_of(walker).achieved_velocity.y, 6, 1e-3f);
    ck_assert(walk(flier, 3, 0, 0.1f).position.origin.y == 60);
}
END_TEST

START_TEST(a_hidden_body_neither_walks_nor_falls)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(ACP_HIDDEN), 60, 60, 40);
    ck_assert(vec_near(walk(body, 5, 1, 1).position.origin, (acp_vec3){60, 60, 40}));
}
END_TEST

START_TEST(a_body_with_no_spheres_is_placed_as_a_small_ball_and_never_ticks_away)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.sphere_count = def.traits = 0;
    const acp_body grounded = spawn(def, 60, 60, 19), flying = spawn(def, 70, 60, 30);
    ck_assert(vec_near(walk(grounded, 1, 1, 0).position.origin, (acp_vec3){60, 60, 20}));
    ck_assert(walk(flying, 9, 0, 0).position.origin.z == 30);
    ck_assert(!(state_of(grounded).transient & ACP_ACTIVE) && state_of(flying).transient & ACP_ACTIVE);
}
END_TEST

START_TEST(a_door_stays_ethereal_until_the_doorway_is_clear)
{
    set_stage(0, 0);
    const acp_body door = crate(ACP_ETHEREAL, spot(191, 60, 20), (acp_vec3){2, 0.2f, 3});
    ball(1, ACP_STATIC, spot(191, 60, 21), 0.1f);
    const acp_body player = spawn(person(0), 191.7f, 60, 20);
    must(acp_body_set_active(stage.world, door, 1));
    must(acp_body_set_ethereal(stage.world, door, 0));
    walk(door, 1, 0, 0);
    ck_assert(state_of(door).flags & ACP_ETHEREAL && state_of(door).transient & ACP_CHECK_ETHEREAL);
    push(player, 0, -2, 0);
    walk(door, 1, 0, 0);
    ck_assert(!(state_of(door).flags & ACP_ETHEREAL) && !(state_of(door).transient & ACP_CHECK_ETHEREAL));
    must(acp_body_set_ethereal(stage.world, door, 1));
    ck_assert(state_of(door).flags & ACP_ETHEREAL);
}
END_TEST

START_TEST(a_moved_crate_blocks_in_its_new_cell)
{
    set_stage(0, 0);
    const acp_body box = crate(0, spot(44, 60, 21), (acp_vec3){2, 2, 2});
    push(box, 3, 0, 0);
    ck_assert_uint_eq(push(spawn(person(0), 50, 61, 20), -1, 0, 0).hit_count, 1);
}
END_TEST

START_TEST(the_stuck_flag_counts_as_a_third_stall)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 40);
    acp_state state = state_of(body);
    state.transient |= ACP_STATIONARY_STUCK;
    state.velocity.x = 3;
    must(acp_body_set_state(stage.world, body, &state));
    push(body, 0, 0, 0);
    ck_assert(state_of(body).velocity.x == 0 && !(state_of(body).transient & ACP_STATIONARY_STUCK));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("tick", root_motion_is_scaled_on_the_ground_and_void_in_the_air, 1);
    add_test("tick", a_hidden_body_neither_walks_nor_falls, 1);
    add_test("tick", a_body_with_no_spheres_is_placed_as_a_small_ball_and_never_ticks_away, 1);
    add_test("tick", a_door_stays_ethereal_until_the_doorway_is_clear, 1);
    add_test("tick", a_moved_crate_blocks_in_its_new_cell, 1);
    add_test("tick", the_stuck_flag_counts_as_a_third_stall, 1);
}
