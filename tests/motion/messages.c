/* Generated from spec/motion/70-messages.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_remote_runner_goes_at_the_speed_that_was_sent)
{
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    ck_assert_uint_eq(hear(body, state_message(1, ACP_RUN_FORWARD, 2)), 0);
    ck_assert_float_eq_tol(pace_of(body).y, 8, 0.04f);
}
END_TEST

START_TEST(a_stamp_is_newer_within_half_a_circle) /* loop: 5 */
{
    const uint32_t stamps[] = {60001, 27231, 60000, 59999, 27233};
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    must(acp_motion_set_stamps(stage.world, body, &(acp_stamps){.size = sizeof(acp_stamps), .movement = 60000}));
    hear(body, state_message(stamps[_i], ACP_WALK_FORWARD, 1));
    ck_assert_uint_eq(view_of(body).substate.command, _i < 2 ? ACP_WALK_FORWARD : ACP_READY);
}
END_TEST

START_TEST(an_old_control_stamp_uses_up_the_message)
{
    const acp_body body = hero();
    must(acp_motion_set_stamps(stage.world, body, &(acp_stamps){.size = sizeof(acp_stamps), .control = 5}));
    acp_motion_message message = state_message(1, ACP_WALK_FORWARD, 1);
    ck_assert_uint_eq(hear(body, message), 0);
    message.control_stamp = 5;
    ck_assert_uint_eq(hear(body, message), 0);
    message.stamp = 2;
    ck_assert_uint_eq(hear(body, message), 1);
}
END_TEST

START_TEST(the_player_obeys_the_server_and_not_its_echo)
{
    const acp_body body = hero();
    acp_motion_message message = state_message(1, ACP_WALK_FORWARD, 1);
    message.autonomous = 1;
    ck_assert(hear(body, message) == 0 && view_of(body).substate.command == ACP_READY);
    ck_assert_uint_eq(hear(body, state_message(2, ACP_WALK_FORWARD, 1)), 1);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_WALK_FORWARD);
}
END_TEST

START_TEST(an_action_plays_once_however_often_it_is_sent)
{
    const acp_body body = hero();
    const acp_motion_action actions[] = {{WAVE, 1, 1, 0}, {WAVE, 1, 1, 0}, {WAVE, 1, 2, 1},
        {WAVE, 1, 0x7000, 0}, {WAVE, 1, 0x4000, 0}, {WAVE, 1, 0x7FFF, 0}, {WAVE, 1, 3, 0}};
    acp_motion_message message = state_message(1, ACP_READY, 1);
    message.actions = actions;
    message.state.action_count = 7;
    hear(body, message);
    ck_assert_uint_eq(view_of(body).interpreted.action_count, 4); /* 1, 0x4000, 0x7FFF and 3 */
}
END_TEST

START_TEST(a_message_falls_back_on_a_place_or_a_heading) /* loop: 8 */
{
    const uint32_t kinds[] = {6, 7, 8, 9, 7, 7, 9, 9};
    const acp_body prey = hero(), monster = extra(ACP_CREATURE, 40);
    acp_motion_message message = state_message(1, ACP_READY, 1);
    message.kind = 6 + (uint32_t)_i % 4;
    message.target = _i < 4 ? prey : prey + 99;
    acp_motion_params params = params_with(0, 0, ACP_HOLD_UNSET);
    params.heading = message.heading = 90;
    message.params = &params;
    message.cell = spot(60, 60, 20).cell;
    message.origin = (acp_vec3){60, 60, 20};
    hear(monster, message);
    ck_assert_uint_eq(view_of(monster).move_to, kinds[_i]);
    pass_ticks(40);
    ck_assert_float_eq_tol(fabsf(state_of(monster).position.rotation.z), sqrtf(0.5f), 1e-3f);
}
END_TEST

START_TEST(a_state_may_bring_a_stance_a_victim_and_a_charge)
{
    const acp_body victim = hero(), monster = extra(ACP_CREATURE, 62);
    acp_motion_message message = state_message(1, ACP_READY, 1);
    message.style = message.state.style = SWORD_STANCE;
    message.target = victim;
    message.long_jump = 1;
    hear(monster, message);
    const acp_motion_view view = view_of(monster);
    ck_assert(view.style == SWORD_STANCE && view.stuck_to == victim && view.long_jump);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("messages", a_remote_runner_goes_at_the_speed_that_was_sent, 1);
    add_test("messages", a_stamp_is_newer_within_half_a_circle, (int)(5));
    add_test("messages", an_old_control_stamp_uses_up_the_message, 1);
    add_test("messages", the_player_obeys_the_server_and_not_its_echo, 1);
    add_test("messages", an_action_plays_once_however_often_it_is_sent, 1);
    add_test("messages", a_message_falls_back_on_a_place_or_a_heading, (int)(8));
    add_test("messages", a_state_may_bring_a_stance_a_victim_and_a_charge, 1);
}
