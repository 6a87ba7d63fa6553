/* Generated from spec/motion/86-steering-calls.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_bad_argument_is_refused_and_leaves_the_order_standing)
{
    const acp_body body = lead_player();
    const acp_position nowhere = {0xA9B400FE, {0, 0, 0}, UPRIGHT}, here = spot(60, 60, 20);
    acp_motion_params mad = params_with(0, 0, ACP_HOLD_UNSET);
    mad.heading = NAN;
    acp_world *world = stage.world;
    send_to(body, 60, 80, 0);
    const acp_status refusals[] = {acp_motion_move_to(world, body, NULL, NULL),
        acp_motion_move_to(world, body, &here, &mad), acp_motion_move_to_body(world, body, body, &mad),
        acp_motion_turn_to(world, body, &mad), acp_motion_turn_to_body(world, body, body, &mad),
        acp_motion_interpolate(world, body, &nowhere, 0), acp_motion_teleport(world, body, &nowhere, NULL),
        acp_motion_constrain(world, body, &nowhere, NULL), acp_motion_stalls(world, body, NULL),
        acp_motion_constrain(world, body, &here, (const float[]){1, NAN}), acp_motion_stalls(NULL, body, NULL),
        acp_motion_move_or_teleport(world, body, &here, 65536, 1, NULL),
        acp_motion_move_or_teleport(world, body, NULL, 0, 1, NULL), acp_motion_distance(world, body, body, 0, NULL)};
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++)
        ck_assert_int_eq(refusals[i], ACP_ERROR_ARGUMENT);
    ck_assert(errands.ended == 0 && view_of(body).move_to == ORDER_MOVE_TO_PLACE);
}
END_TEST

START_TEST(a_stale_body_is_refused)
{
    const acp_body body = lead_player();
    acp_world *world = stage.world;
    float gap;
    const acp_status refusals[] = {acp_motion_move_to_body(world, 0, body, NULL), acp_motion_turn_to(world, 0, NULL),
        acp_motion_turn_to_body(world, 0, body, NULL), acp_motion_cancel(world, 0), acp_motion_stick(world, 0, body),
        acp_motion_unstick(world, 0), acp_motion_interpolate(world, 0, NULL, 0), acp_motion_distance(world, body, 0, 0, &gap)};
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++)
        ck_assert_int_eq(refusals[i], ACP_ERROR_HANDLE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("steering_calls", a_bad_argument_is_refused_and_leaves_the_order_standing, 1);
    add_test("steering_calls", a_stale_body_is_refused, 1);
}
