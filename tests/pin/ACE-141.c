/* Generated from register/ACE-141.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_body_behind_a_wall_snaps_through_it)
{
    set_errands();
    const acp_body body = monster(60);
    wall_at(61);
    glide(body, 60, 65, 0);
    pass_ticks(30);
    ck_assert(origin_of(body).y == 65);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-141", a_body_behind_a_wall_snaps_through_it, 1);
}
