/* Generated from register/ACE-154.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_sleeper_cannot_charge)
{
    const acp_body body = hero();
    press(body, ACP_SLEEPING);
    ck_assert_uint_eq(charge(body), ACP_CODE_JUMP_POSTURE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-154", a_sleeper_cannot_charge, 1);
}
