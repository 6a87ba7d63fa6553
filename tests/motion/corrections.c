/* Generated from spec/motion/72-corrections.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_player_is_pulled_only_without_full_autonomy) /* loop: 4 */
{
    const acp_body body = hero();
    acp_position_message message = position_message(1, 62, 60);
    message.position.rotation = (acp_quat){0, 0, 0, 1};
    message.autonomy = _i < 3 ? (uint32_t)_i : ACP_AUTONOMY_NONE;
    message.contact = _i < 3;
    ck_assert_uint_eq(hear_position(body, message), ACP_POSITION_TAKEN);
    pass_ticks(20);
    ck_assert_float_eq_tol(origin_of(body).x, _i % 3 ? 62 : 60, 0.06f);
    ck_assert_float_eq_tol(fabsf(state_of(body).position.rotation.z), _i == ACP_AUTONOMY_NONE, 1e-3f);
    ck_assert_uint_eq(view_of(body).is_constrained, 1);
}
END_TEST

START_TEST(a_forced_position_keeps_the_heading_and_the_keys)
{
    const acp_body body = hero();
    must(acp_body_set_heading(stage.world, body, 90));
    start_running(body);
    hear_position(body, position_message(9, 60, 60));
    acp_position_message message = position_message(5, 50, 40);
    message.force_stamp = 1;
    ck_assert_uint_eq(hear_position(body, message), ACP_POSITION_FORCED);
    ck_assert_float_eq(origin_of(body).y, 40);
    ck_assert_float_eq_tol(fabsf(state_of(body).position.rotation.z), sqrtf(0.5f), 1e-5f);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_RUN_FORWARD);
    ck_assert_uint_eq(hear_position(body, position_message(6, 50, 40)), ACP_POSITION_TAKEN);
}
END_TEST

START_TEST(a_teleport_stops_the_player_and_outdates_what_came_before)
{
    const acp_body body = hero();
    launch(body, 3, 0, 0);
    acp_position_message message = position_message(1, 120, 120);
    message.teleport_stamp = 1;
    ck_assert_uint_eq(hear_position(body, message), ACP_POSITION_TELEPORTED);
    ck_assert(origin_of(body).x == 120 && state_of(body).velocity.x == 0);
    ck_assert_uint_eq(hear_position(body, message), ACP_POSITION_STALE);
    acp_position_message late = position_message(2, 60, 60);
    late.force_stamp = 1;
    ck_assert_uint_eq(hear_position(body, late), ACP_POSITION_STALE);
    message.stamp = 2;
    ck_assert_uint_eq(hear_position(body, message), ACP_POSITION_TAKEN);
}
END_TEST

START_TEST(another_body_glides_unless_it_is_in_the_air)
{
    hero();
    const acp_body other = extra(ACP_CREATURE, 70);
    acp_position_message message = position_message(1, 72, 60);
    message.contact = 0;
    ck_assert_uint_eq(hear_position(other, message), ACP_POSITION_IN_THE_AIR);
    pass_ticks(1);
    ck_assert_uint_eq(hear_position(other, position_message(2, 72, 60)), ACP_POSITION_TAKEN);
    ck_assert(origin_of(other).x == 70 && view_of(other).is_constrained);
    pass_ticks(20);
    ck_assert_float_eq_tol(origin_of(other).x, 72, 0.06f);
}
END_TEST

START_TEST(a_velocity_is_for_others_and_is_taken_once)
{
    const acp_body player = hero(), bodies[] = {player, extra(ACP_CREATURE, 70)};
    acp_vector_message message = {sizeof message, 1, {0, 0, 5}, {0, 0, 1}, ACP_AUTONOMY_FULL};
    uint32_t taken[3];
    for (int i = 0; i < 3; i++)
        must(acp_motion_server_vectors(stage.world, bodies[i > 0], &message, &taken[i]));
    ck_assert(!taken[0] && taken[1] && !taken[2]);
    ck_assert(state_of(bodies[0]).velocity.z == 0 && state_of(bodies[1]).spin.z == 1);
    message.stamp = 2;
    message.autonomy = ACP_AUTONOMY_NONE;
    must(acp_motion_server_vectors(stage.world, bodies[0], &message, NULL));
    ck_assert_float_eq(state_of(bodies[0]).velocity.z, 5);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("corrections", the_player_is_pulled_only_without_full_autonomy, (int)(4));
    add_test("corrections", a_forced_position_keeps_the_heading_and_the_keys, 1);
    add_test("corrections", a_teleport_stops_the_player_and_outdates_what_came_before, 1);
    add_test("corrections", another_body_glides_unless_it_is_in_the_air, 1);
    add_test("corrections", a_velocity_is_for_others_and_is_taken_once, 1);
}
