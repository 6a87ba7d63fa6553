/* Generated from register/ACE-161.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_wave_can_hold_the_waver_down)
{
    const acp_body body = hero();
    press_with(body, WAVE, params_with(ACP_DISABLE_JUMP_DURING_LINK, 0, ACP_HOLD_UNSET));
    ck_assert_uint_eq(leap(body, 1).code, ACP_CODE_JUMP_POSTURE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-161", a_wave_can_hold_the_waver_down, 1);
}
