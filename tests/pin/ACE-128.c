/* Generated from register/ACE-128.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_second_glide_wakes_a_sleeper)
{
    set_errands();
    const acp_body body = monster(60);
    glide(body, 60, 61, 0);
    must(acp_body_set_active(stage.world, body, 0));
    glide(body, 60, 62, 0);
    ck_assert(state_of(body).transient & ACP_ACTIVE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-128", a_second_glide_wakes_a_sleeper, 1);
}
