/* Generated from spec/motion/87-message-calls.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_bad_motion_message_is_refused) /* loop: 12 */
{
    const acp_body body = hero();
    const acp_motion_action frantic = {WAVE, INFINITY, 1, 0};
    acp_motion_message bad[12];
    for (int i = 0; i < 12; i++)
        bad[i] = state_message(1, ACP_READY, 1);
    bad[0].state.action_count = 32;
    bad[1].size = 4;
    bad[2].kind = 5;
    bad[3].state.forward.speed = bad[4].state.sidestep.speed = bad[5].state.turn.speed = NAN;
    bad[6].state.action_count = bad[7].state.action_count = 1;
    bad[7].actions = &frantic;
    bad[8].kind = bad[9].kind = ACP_MESSAGE_MOVE_TO;
    bad[10].kind = ACP_MESSAGE_TURN_TO_BODY;
    bad[9].run_rate = bad[10].heading = NAN;
    bad[11].params = &(acp_motion_params){0};
    ck_assert_int_eq(acp_motion_server_motion(stage.world, body, &bad[_i], NULL), _i ? ACP_ERROR_ARGUMENT : ACP_ERROR_LIMIT);
    ck_assert_uint_eq(hear(body, state_message(1, ACP_READY, 1)), 1);
}
END_TEST

START_TEST(a_bad_position_or_velocity_is_refused) /* loop: 4 */
{
    const acp_body body = hero();
    acp_position_message position[4];
    acp_vector_message vectors[4];
    for (int i = 0; i < 4; i++) {
        position[i] = position_message(1, 60, 60);
        vectors[i] = (acp_vector_message){.size = sizeof *vectors, .stamp = 1};
    }
    position[0].size = vectors[0].size = position[1].position.cell = 0;
    position[2].position.origin.x = vectors[1].velocity.x = vectors[2].spin.x = NAN;
    position[3].autonomy = vectors[3].autonomy = 3;
    ck_assert_int_eq(acp_motion_server_position(stage.world, body, &position[_i], NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_motion_server_vectors(stage.world, body, &vectors[_i], NULL), ACP_ERROR_ARGUMENT);
    ck_assert_uint_eq(hear_position(body, position_message(1, 60, 60)), ACP_POSITION_TAKEN);
    const acp_position_message next = position_message(2, 60, 60);
    ck_assert_int_eq(acp_motion_server_position(stage.world, body, &next, NULL), ACP_OK);
}
END_TEST

START_TEST(a_message_needs_a_body_and_itself) /* loop: 2 */
{
    const acp_body body = hero() + (_i ? 99 : 0);
    const acp_status status = _i ? ACP_ERROR_HANDLE : ACP_ERROR_ARGUMENT;
    ck_assert_int_eq(acp_motion_set_stamps(stage.world, body, NULL), status);
    ck_assert_int_eq(acp_motion_server_motion(stage.world, body, NULL, NULL), status);
    ck_assert_int_eq(acp_motion_server_position(stage.world, body, NULL, NULL), status);
    ck_assert_int_eq(acp_motion_server_vectors(stage.world, body, NULL, NULL), status);
}
END_TEST

START_TEST(defaults_are_not_written_to_a_struct_that_is_too_small)
{
    acp_motion_message message = {0};
    acp_motion_message_defaults(NULL, sizeof message);
    acp_motion_message_defaults(&message, 4);
    ck_assert_uint_eq(message.size, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("message_calls", a_bad_motion_message_is_refused, (int)(12));
    add_test("message_calls", a_bad_position_or_velocity_is_refused, (int)(4));
    add_test("message_calls", a_message_needs_a_body_and_itself, (int)(2));
    add_test("message_calls", defaults_are_not_written_to_a_struct_that_is_too_small, 1);
}
