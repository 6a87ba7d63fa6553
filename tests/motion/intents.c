/* Generated from spec/motion/40-two-states.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_raw_state_has_the_key_and_the_interpreted_its_meaning)
{
    const acp_body body = hero();
    press(body, ACP_TURN_LEFT);
    const acp_motion_view view = view_of(body);
    ck_assert(view.raw.turn.command == ACP_TURN_LEFT && view.raw.turn.speed == 1);
    ck_assert(view.interpreted.turn.command == ACP_TURN_RIGHT && view.interpreted.turn.speed == -1);
}
END_TEST

START_TEST(either_key_of_a_pair_empties_its_channel) /* loop: 4 */
{
    const uint32_t keys[] = {ACP_TURN_RIGHT, ACP_TURN_LEFT, ACP_SIDESTEP_RIGHT, ACP_SIDESTEP_LEFT};
    const acp_body body = hero();
    press(body, keys[_i]);
    ck_assert_uint_eq(view_of(body).raw.turn.command | view_of(body).raw.sidestep.command, keys[_i]);
    let_go(body, keys[_i ^ 1]);
    ck_assert_uint_eq(view_of(body).raw.turn.command | view_of(body).raw.sidestep.command, 0);
}
END_TEST

START_TEST(a_direct_run_is_forgotten_at_the_next_rebuilding)
{
    const acp_body body = hero();
    press(body, ACP_RUN_FORWARD);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_RUN_FORWARD);
    must(acp_motion_hold_run(stage.world, body, 1));
    ck_assert_uint_eq(view_of(body).substate.command, ACP_READY);
}
END_TEST

START_TEST(the_present_stance_stops_only_the_interpreted_walk)
{
    const acp_body body = hero();
    start_running(body);
    press(body, ACP_NON_COMBAT);
    const acp_motion_view view = view_of(body);
    ck_assert_uint_eq(view.raw.forward.command, ACP_WALK_FORWARD);
    ck_assert(view.interpreted.forward.command == ACP_READY && view.interpreted.forward.speed == 2.375f);
}
END_TEST

START_TEST(releasing_a_stance_in_the_air_brings_peace)
{
    const acp_body body = hero();
    press(body, SWORD_STANCE);
    pass_ticks(15);
    leap(body, 1);
    let_go(body, ACP_NON_COMBAT);
    let_go(body, WAVE);
    ck_assert_uint_eq(view_of(body).interpreted.style, SWORD_STANCE);
    let_go(body, SWORD_STANCE);
    ck_assert(view_of(body).raw.style == ACP_NON_COMBAT && view_of(body).interpreted.style == ACP_NON_COMBAT);
}
END_TEST

START_TEST(a_command_of_no_kind_is_noted_nowhere)
{
    const acp_body body = hero();
    leap(body, 1);
    const acp_motion_view before = view_of(body);
    ck_assert_uint_eq(press(body, 0x2000003A), ACP_CODE_OK);
    const acp_motion_view after = view_of(body);
    ck_assert_mem_eq(&before.raw, &after.raw, sizeof before.raw);
    ck_assert_mem_eq(&before.interpreted, &after.interpreted, sizeof before.interpreted);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("intents", the_raw_state_has_the_key_and_the_interpreted_its_meaning, 1);
    add_test("intents", either_key_of_a_pair_empties_its_channel, (int)(4));
    add_test("intents", a_direct_run_is_forgotten_at_the_next_rebuilding, 1);
    add_test("intents", the_present_stance_stops_only_the_interpreted_walk, 1);
    add_test("intents", releasing_a_stance_in_the_air_brings_peace, 1);
    add_test("intents", a_command_of_no_kind_is_noted_nowhere, 1);
}
