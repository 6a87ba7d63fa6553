/* Generated from register/ACE-138.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_position_joins_the_queue)
{
    set_errands();
    const acp_body body = monster(60);
    glide(body, 60, 62, 0);
    ck_assert_uint_eq(view_of(body).interpolating, 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-138", a_position_joins_the_queue, 1);
}
