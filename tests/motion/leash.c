/* Generated from spec/motion/62-constraints.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(pushing_at_a_wall_spends_the_leash)
{
    const acp_body body = lead_player();
    const acp_position here = spot(60, 60, 20);
    wall_at(61);
    must(acp_motion_constrain(stage.world, body, &here, (const float[]){2, 4}));
    start_running(body);
    pass_ticks(60);
    ck_assert(origin_of(body).y < 61 && view_of(body).constraint > 3.9f);
}
END_TEST

START_TEST(a_teleport_takes_the_leash_off_and_still_forbids_jumping)
{
    const acp_body body = lead_player();
    const acp_position far = spot(60, 10, 20), elsewhere = spot(80, 80, 20);
    must(acp_motion_constrain(stage.world, body, &far, NULL));
    must(acp_motion_teleport(stage.world, body, &elsewhere, NULL));
    pass_ticks(5);
    ck_assert(!view_of(body).is_constrained && leap(body, 1).code == ACP_CODE_CANNOT_MOVE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("leash", pushing_at_a_wall_spends_the_leash, 1);
    add_test("leash", a_teleport_takes_the_leash_off_and_still_forbids_jumping, 1);
}
