/* Generated from register/ACE-153.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_fallen_cannot_charge)
{
    const acp_body body = hero();
    press(body, ACP_FALLEN);
    ck_assert_uint_eq(charge(body), ACP_CODE_JUMP_POSTURE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-153", the_fallen_cannot_charge, 1);
}
