/* Generated from register/ACE-160.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_tired_creature_runs_on)
{
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    press(body, ACP_RUN_FORWARD);
    train(body, skills_of(100, 0));
    ck_assert_uint_eq(view_of(body).substate.command, ACP_RUN_FORWARD);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-160", a_tired_creature_runs_on, 1);
}
