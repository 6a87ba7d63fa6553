/* Generated from register/ACE-170.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_bare_body_can_turn_left)
{
    set_cast();
    const acp_body body = extra(0, 60);
    ck_assert_uint_eq(press(body, ACP_TURN_LEFT), ACP_CODE_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-170", a_bare_body_can_turn_left, 1);
}
