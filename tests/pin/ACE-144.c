/* Generated from register/ACE-144.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_snap_goes_by_the_last_glides_wish)
{
    set_errands();
    const acp_body body = monster(60);
    must(acp_body_set_heading(stage.world, body, 90));
    glide(body, 60, 62, 1);
    glide(body, 60, 180, 0);
    pass_ticks(1);
    ck_assert(origin_of(body).y == 180 && fabsf(heading_now(body) - 90) < 0.01f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-144", a_snap_goes_by_the_last_glides_wish, 1);
}
