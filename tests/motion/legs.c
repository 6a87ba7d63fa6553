/* Generated from spec/motion/56-legs.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_blocked_body_counts_its_stalls_and_never_gives_up)
{
    const acp_body body = lead_player();
    wall_at(62);
    send_to(body, 60, 70, 0);
    pass_ticks(400);
    uint32_t stalls = 0;
    must(acp_motion_stalls(stage.world, body, &stalls));
    ck_assert(errands.ended == 0 && stalls > 300);
}
END_TEST

START_TEST(the_gait_is_chosen_by_what_is_left_beyond_the_arrival_distance)
{
    const Params usual = params_with(0, 0, ACP_HOLD_UNSET);
    ck_assert_uint_eq(choose_gait(&usual, 15.5f).hold_key, ACP_HOLD_NONE);
    ck_assert_uint_eq(choose_gait(&usual, 15.7f).hold_key, ACP_HOLD_RUN);
    ck_assert_uint_eq(choose_gait(&usual, 0.6f).command, 0);
}
END_TEST

START_TEST(a_fleeing_body_first_steps_towards_what_it_fears)
{
    const acp_body threat = lead_player(), coward = monster(65);
    acp_motion_params params = params_with(ACP_MOVE_AWAY, ACP_MOVE_TOWARDS, ACP_HOLD_UNSET);
    params.min_distance = 8;
    must(acp_motion_move_to_body(stage.world, coward, threat, &params));
    float nearest = INFINITY;
    for (int tick = 0; tick < 60; tick++) {
        pass_ticks(1);
        nearest = fminf(nearest, gap_now(coward, threat));
    }
    ck_assert_float_lt(nearest, 3.5f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("legs", a_blocked_body_counts_its_stalls_and_never_gives_up, 1);
    add_test("legs", the_gait_is_chosen_by_what_is_left_beyond_the_arrival_distance, 1);
    add_test("legs", a_fleeing_body_first_steps_towards_what_it_fears, 1);
}
