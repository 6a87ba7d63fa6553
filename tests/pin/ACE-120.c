/* Generated from register/ACE-120.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_run_outlasts_a_jump)
{
    const acp_body body = hero();
    press_with(body, ACP_WALK_FORWARD, params_with(0, 0, ACP_HOLD_RUN));
    leap(body, 0.2f);
    pass_ticks(30);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_RUN_FORWARD);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-120", a_run_outlasts_a_jump, 1);
}
