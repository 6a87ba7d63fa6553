/* Generated from register/ACE-163.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_bare_body_leaves_at_four)
{
    set_cast();
    const acp_body body = extra(0, 60);
    hear(body, state_message(1, ACP_RUN_FORWARD, 2));
    ck_assert_float_eq(leap(body, 1).velocity.y, 4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-163", a_bare_body_leaves_at_four, 1);
}
