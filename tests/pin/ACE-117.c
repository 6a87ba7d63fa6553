/* Generated from register/ACE-117.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_long_frame_holds_several_rounds)
{
    const acp_body quarry = lead_player(), hunter = monster(100);
    chase(hunter, quarry, 0);
    start_running(quarry);
    must(acp_world_tick(stage.world, 1.5));
    ck_assert_float_gt(actor_named(hunter)->move_to.goal.foot.origin.y, 70);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-117", a_long_frame_holds_several_rounds, 1);
}
