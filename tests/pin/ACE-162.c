/* Generated from register/ACE-162.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_bare_body_needs_the_ground)
{
    set_cast();
    const acp_body body = extra(0, 60);
    leap(body, 1);
    ck_assert_uint_eq(leap(body, 1).code, ACP_CODE_IN_THE_AIR);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-162", a_bare_body_needs_the_ground, 1);
}
