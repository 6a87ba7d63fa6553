/* Generated from register/ACE-159.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_jump_may_follow_a_rest_at_once)
{
    const acp_body body = hero();
    train(body, skills_of(300, 0));
    ck_assert_uint_eq(leap(body, 1).code, ACP_CODE_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-159", a_jump_may_follow_a_rest_at_once, 1);
}
