/* Generated from spec/motion/60-interpolation.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_glide_goes_at_twice_the_running_speed)
{
    set_errands();
    const acp_body body = monster(60);
    glide(body, 60, 70, 0);
    pass_ticks(10);
    ck_assert_float_eq_tol(origin_of(body).y, 60 + 2 * 4 * 0.5f, 1e-3f);
}
END_TEST

START_TEST(a_snap_that_loses_the_body_has_succeeded)
{
    set_errands();
    const acp_body body = monster(60);
    const acp_position unloaded = {0xAAB40001, {10, 10, 20}, UPRIGHT};
    must(acp_motion_interpolate(stage.world, body, &unloaded, 0));
    pass_ticks(1);
    ck_assert(state_of(body).presence == ACP_LOST && view_of(body).interpolating == 0);
}
END_TEST

START_TEST(a_repeated_position_is_queued_once)
{
    set_errands();
    const acp_body body = monster(60);
    glide(body, 60, 70, 0);
    glide(body, 60, 70.04f, 0);
    ck_assert_uint_eq(view_of(body).interpolating, 1);
    glide(body, 60, 60.04f, 0);
    ck_assert_uint_eq(view_of(body).interpolating, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("interpolation", a_glide_goes_at_twice_the_running_speed, 1);
    add_test("interpolation", a_snap_that_loses_the_body_has_succeeded, 1);
    add_test("interpolation", a_repeated_position_is_queued_once, 1);
}
