/* Generated from spec/physics/78-time.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_body start(void)
{
    set_stage(0, 0);
    return spawn(person(0), 60, 60, 20);
}

START_TEST(the_gate_opens_on_every_second_frame_at_fifty_a_second)
{
    start();
    for (int frame = 0; frame < 10; frame++)
        must(acp_world_advance(stage.world, 0.02));
    ck_assert_int_eq(stage.slices, 5);
    ck_assert_float_eq_tol(stage.last_slice, 0.04f, 1e-6f);
}
END_TEST

START_TEST(a_long_gap_is_sliced_and_a_crumb_is_left_for_later)
{
    const acp_body body = start();
    must(acp_world_advance(stage.world, 0.41));
    ck_assert_int_eq(stage.slices, 2);
    ck_assert_float_eq_tol(origin_of(body).y, 60.4f, 1e-4f);
    must(acp_world_advance(stage.world, 0.29));
    ck_assert_int_eq(stage.slices, 4);
    ck_assert_float_eq_tol(stage.last_slice, 0.1f, 1e-6f);
}
END_TEST

START_TEST(a_gap_of_over_two_seconds_is_skipped)
{
    const acp_body body = start();
    must(acp_world_advance(stage.world, 2.1));
    ck_assert(stage.slices == 0 && state_of(body).clock == 2.1);
}
END_TEST

START_TEST(a_clock_that_runs_backwards_starts_the_gate_again)
{
    start();
    acp_clock clock = {0, 5};
    must(acp_world_set_clock(stage.world, &clock));
    must(acp_world_advance(stage.world, 0.1));
    must(acp_world_get_clock(stage.world, &clock));
    ck_assert(stage.slices == 0 && clock.updated == 0.1);
}
END_TEST

START_TEST(root_motion_is_asked_of_no_body_that_is_asleep_or_hidden)
{
    const acp_body sleeper = start();
    must(acp_body_set_active(stage.world, sleeper, 0));
    spawn(person(ACP_HIDDEN), 70, 60, 20);
    must(acp_world_advance(stage.world, 0.1));
    ck_assert(stage.slices == 0 && state_of(sleeper).clock == 0.1);
}
END_TEST

START_TEST(a_frozen_body_sleeps)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(ACP_FROZEN), 60, 60, 20);
    must(acp_world_advance(stage.world, 0.1));
    ck_assert(stage.slices == 0 && !(state_of(body).transient & ACP_ACTIVE));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("time", the_gate_opens_on_every_second_frame_at_fifty_a_second, 1);
    add_test("time", a_long_gap_is_sliced_and_a_crumb_is_left_for_later, 1);
    add_test("time", a_gap_of_over_two_seconds_is_skipped, 1);
    add_test("time", a_clock_that_runs_backwards_starts_the_gate_again, 1);
    add_test("time", root_motion_is_asked_of_no_body_that_is_asleep_or_hidden, 1);
    add_test("time", a_frozen_body_sleeps, 1);
}
