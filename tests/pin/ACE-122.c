/* Generated from register/ACE-122.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(the_way_back_counts_as_part_of_the_action)
{
    set_rig();
    add_cycle(ACP_NON_COMBAT, ACP_RUN_FORWARD, WALKING);
    add_link(ACP_NON_COMBAT, ACP_RUN_FORWARD, ACP_READY, playing(HALTING, 1));
    add_link(ACP_NON_COMBAT, ACP_READY, ACP_RUN_FORWARD, playing(STEPPING_OFF, 2));
    const acp_body body = performer(60, 60);
    order(body, ACP_RUN_FORWARD, 1);
    pass_frames(8);
    order(body, WAVE, 1);
    pass_frames(15);
    ck_assert_uint_eq(view_of(body).pending_animations, 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-122", the_way_back_counts_as_part_of_the_action, 1);
}
