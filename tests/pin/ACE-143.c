/* Generated from register/ACE-143.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_glide_leaves_a_later_turn_alone)
{
    set_errands();
    const acp_body body = monster(60);
    glide(body, 60, 65, 1);
    must(acp_body_set_heading(stage.world, body, 90));
    pass_ticks(2);
    ck_assert_float_eq_tol(heading_now(body), 90, 0.01f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-143", a_glide_leaves_a_later_turn_alone, 1);
}
