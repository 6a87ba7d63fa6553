/* Generated from spec/motion/58-sticking.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_stuck_body_keeps_its_gap_from_a_runner_for_one_second)
{
    const acp_body quarry = lead_player(), attacker = monster(63);
    must(acp_motion_stick(stage.world, attacker, quarry));
    start_running(quarry);
    pass_ticks(18);
    ck_assert_float_eq_tol(gap_now(attacker, quarry), 0.3f, 1e-3f);
    pass_ticks(10);
    ck_assert(view_of(attacker).stuck_to == 0 && gap_now(attacker, quarry) > 3);
}
END_TEST

START_TEST(sticking_ends_when_the_target_teleports)
{
    const acp_body quarry = lead_player(), attacker = monster(63);
    const acp_position away = spot(90, 60, 20);
    must(acp_motion_stick(stage.world, attacker, quarry));
    must(acp_motion_teleport(stage.world, quarry, &away, NULL));
    ck_assert(view_of(attacker).stuck_to == 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("sticking", a_stuck_body_keeps_its_gap_from_a_runner_for_one_second, 1);
    add_test("sticking", sticking_ends_when_the_target_teleports, 1);
}
