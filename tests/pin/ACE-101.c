/* Generated from register/ACE-101.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_skill_of_801_is_on_the_curve)
{
    const acp_body body = hero();
    train(body, skills_of(801, 0));
    start_running(body);
    ck_assert_float_eq_tol(view_of(body).substate.speed, 3.2f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-101", a_skill_of_801_is_on_the_curve, 1);
}
