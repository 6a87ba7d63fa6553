/* Generated from register/AC-121.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_run_that_feeds_itself_stays_finite)
{
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    must(acp_world_set_focus(stage.world, body));
    acp_motion_params params = params_with(0, 0, ACP_HOLD_RUN);
    params.speed = 10;
    press_with(body, ACP_WALK_FORWARD, params);
    for (uint32_t i = 0; i < 100; i++)
        must(acp_motion_hold_run(stage.world, body, i % 2));
    ck_assert_float_eq(view_of(body).interpreted.forward.speed, ACP_MAX_MAGNITUDE);
}
END_TEST

START_TEST(a_negative_run_rate_leaves_a_faller_its_velocity)
{
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    hear(body, state_message(1, ACP_RUN_FORWARD, -1));
    hear(body, state_message(2, ACP_READY, 1));
    launch(body, 3, 0, 5);
    pass_ticks(2);
    ck_assert_float_eq(state_of(body).velocity.x, 3);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-121", a_run_that_feeds_itself_stays_finite, 1);
    add_test("AC-121", a_negative_run_rate_leaves_a_faller_its_velocity, 1);
}
