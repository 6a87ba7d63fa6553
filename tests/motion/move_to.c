/* Generated from spec/motion/54-move-to.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(an_order_about_nobody_leaves_the_last_one_standing)
{
    const acp_body body = lead_player(), gone = monster(70);
    must(acp_body_destroy(stage.world, gone));
    send_to(body, 60, 80, 0);
    chase(body, gone, 0);
    must(acp_motion_turn_to_body(stage.world, body, gone, NULL));
    ck_assert(errands.ended == 0 && view_of(body).move_to == ORDER_MOVE_TO_PLACE);
}
END_TEST

START_TEST(a_turn_to_a_body_ignores_its_heading)
{
    const acp_body body = lead_player(), other = monster(70);
    acp_motion_params params = params_with(ACP_USE_FINAL_HEADING, 0, ACP_HOLD_UNSET);
    params.heading = 180;
    must(acp_motion_turn_to_body(stage.world, body, other, &params));
    pass_ticks(60);
    ck_assert_float_eq_tol(heading_now(body), 90, 0.01f);
}
END_TEST

START_TEST(the_final_heading_of_a_chase_is_relative_to_its_first_bearing)
{
    const acp_body quarry = lead_player(), hunter = monster(64);
    acp_motion_params params = params_with(ACP_USE_FINAL_HEADING, 0, ACP_HOLD_UNSET);
    params.heading = 135;
    must(acp_motion_move_to_body(stage.world, hunter, quarry, &params));
    pass_ticks(120);
    ck_assert_float_eq_tol(heading_now(hunter), 270 + 135 - 360, 0.01f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("move_to", an_order_about_nobody_leaves_the_last_one_standing, 1);
    add_test("move_to", a_turn_to_a_body_ignores_its_heading, 1);
    add_test("move_to", the_final_heading_of_a_chase_is_relative_to_its_first_bearing, 1);
}
