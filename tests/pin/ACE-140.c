/* Generated from register/ACE-140.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_body_that_faces_east_glides_north)
{
    set_errands();
    const acp_body body = monster(60);
    must(acp_body_set_heading(stage.world, body, 90));
    glide(body, 60, 62, 0);
    pass_ticks(2);
    ck_assert(origin_of(body).y > 60.5f && fabsf(origin_of(body).x - 60) < 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-140", a_body_that_faces_east_glides_north, 1);
}
