/* Generated from register/ACE-118.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_mover_that_overshoots_comes_round_again)
{
    const acp_body body = lead_player();
    const acp_position goal = spot(60, 62, 20);
    acp_motion_params params = params_with(0, ACP_USE_SPHERES, ACP_HOLD_UNSET);
    params.distance = 0.001f;
    must(acp_motion_move_to(stage.world, body, &goal, &params));
    pass_ticks(18);
    ck_assert(origin_of(body).y > 62.2f && errands.ended == 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-118", a_mover_that_overshoots_comes_round_again, 1);
}
