/* Generated from spec/motion/41-interpreting.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(each_key_has_its_speed) /* loop: 8 */
{
    const uint32_t keys[] = {ACP_WALK_FORWARD, ACP_WALK_BACKWARDS, ACP_SIDESTEP_RIGHT, ACP_SIDESTEP_LEFT};
    const float speeds[] = {3.12f, -2.028f, 1.56f, -1.56f, 9.5f, -4.8165f, 3.705f, -3.705f};
    const acp_body body = hero();
    must(acp_motion_hold_run(stage.world, body, _i >= 4));
    press(body, keys[_i % 4]);
    const acp_vec3 pace = pace_of(body);
    ck_assert_float_eq_tol(pace.x + pace.y, speeds[_i], 0.06f);
}
END_TEST

START_TEST(a_runner_who_sidesteps_is_faster)
{
    const acp_body body = hero();
    start_running(body);
    press(body, ACP_SIDESTEP_RIGHT);
    const acp_vec3 pace = pace_of(body);
    ck_assert_float_eq_tol(hypotf(pace.x, pace.y), 10.2f, 0.06f);
}
END_TEST

START_TEST(a_sidestep_plays_at_most_three_times_as_fast) /* loop: 2 */
{
    const acp_body body = hero();
    train(body, skills_of(400, 0));
    press_with(body, _i ? ACP_SIDESTEP_LEFT : ACP_SIDESTEP_RIGHT, params_with(0, 0, ACP_HOLD_RUN));
    press(body, ACP_TURN_RIGHT);
    ck_assert_float_eq(view_of(body).interpreted.sidestep.speed, _i ? -3 : 3);
    ck_assert_float_eq(view_of(body).interpreted.turn.speed, 1.5f);
}
END_TEST

START_TEST(a_walk_with_its_own_hold_key_needs_it_to_stop)
{
    const acp_body body = hero();
    const acp_motion_params walking = params_with(0, ACP_SET_HOLD_KEY, ACP_HOLD_NONE);
    must(acp_motion_hold_run(stage.world, body, 1));
    press_with(body, ACP_WALK_FORWARD, walking);
    ck_assert_uint_eq(let_go(body, ACP_WALK_FORWARD), ACP_CODE_NO_ANIMATION);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_WALK_FORWARD);
    must(acp_motion_stop(stage.world, body, ACP_WALK_FORWARD, &walking, NULL));
    ck_assert_uint_eq(view_of(body).substate.command, ACP_READY);
}
END_TEST

START_TEST(a_fighter_may_not_rest_or_wave)
{
    const acp_body body = hero();
    press(body, SWORD_STANCE);
    ck_assert_uint_eq(press(body, ACP_CROUCH), 63);
    ck_assert_uint_eq(press(body, ACP_SITTING), 64);
    ck_assert_uint_eq(press(body, ACP_SLEEPING), 65);
    ck_assert_uint_eq(press(body, WAVE), 66);
    ck_assert_uint_eq(press(body, ACP_WALK_FORWARD), 0);
}
END_TEST

START_TEST(six_actions_may_wait)
{
    const acp_body body = hero();
    for (int i = 0; i < 6; i++)
        ck_assert_uint_eq(press(body, WAVE), 0);
    ck_assert_uint_eq(press(body, WAVE), 69);
    pass_ticks(12);
    ck_assert_uint_eq(press(body, WAVE), 0);
}
END_TEST

START_TEST(a_command_may_leave_the_states_and_a_move_to_alone)
{
    const acp_body body = hero();
    const acp_motion_params quiet =
        params_with(0, ACP_MODIFY_RAW_STATE | ACP_MODIFY_INTERPRETED_STATE | ACP_CANCEL_MOVE_TO, 0);
    const acp_position goal = spot(60, 70, 20);
    must(acp_motion_move_to(stage.world, body, &goal, NULL));
    press_with(body, ACP_SIDESTEP_RIGHT, quiet);
    ck_assert(view_of(body).modifier_count == 1 && view_of(body).move_to == 7);
    ck_assert_uint_eq(view_of(body).raw.sidestep.command | view_of(body).interpreted.sidestep.command, 0);
    must(acp_motion_stop(stage.world, body, ACP_SIDESTEP_RIGHT, &quiet, NULL));
    ck_assert(view_of(body).modifier_count == 0 && view_of(body).move_to == 7);
}
END_TEST

START_TEST(stopping_completely_keeps_the_run_key)
{
    const acp_body body = hero();
    start_running(body);
    press(body, ACP_TURN_LEFT);
    must(acp_motion_hold_run(stage.world, body, 1));
    must(acp_motion_stop_completely(stage.world, body));
    const acp_motion_view view = view_of(body);
    ck_assert(view.substate.command == ACP_READY && !view.modifier_count && view.hold_key == ACP_HOLD_RUN);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("interpreting", each_key_has_its_speed, (int)(8));
    add_test("interpreting", a_runner_who_sidesteps_is_faster, 1);
    add_test("interpreting", a_sidestep_plays_at_most_three_times_as_fast, (int)(2));
    add_test("interpreting", a_walk_with_its_own_hold_key_needs_it_to_stop, 1);
    add_test("interpreting", a_fighter_may_not_rest_or_wave, 1);
    add_test("interpreting", six_actions_may_wait, 1);
    add_test("interpreting", a_command_may_leave_the_states_and_a_move_to_alone, 1);
    add_test("interpreting", stopping_completely_keeps_the_run_key, 1);
}
