/* Generated from register/ACE-152.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_falling_pose_allows_a_jump)
{
    const acp_body body = hero();
    press(body, ACP_FALLING);
    ck_assert_uint_eq(leap(body, 1).code, ACP_CODE_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-152", the_falling_pose_allows_a_jump, 1);
}
