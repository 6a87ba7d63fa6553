/* Generated from register/ACE-151.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(nobody_jumps_out_of_a_wind_up)
{
    const acp_body body = hero();
    press(body, POWER_UP);
    ck_assert_uint_eq(leap(body, 1).code, ACP_CODE_JUMP_POSTURE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-151", nobody_jumps_out_of_a_wind_up, 1);
}
