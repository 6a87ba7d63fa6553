/* Generated from register/ACE-166.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_body_that_doubles_takes_twice_the_stride)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_SCALE, .scale = 2}, 1);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(1);
    ck_assert(walk(body, 1, 0, 0.25f).position.origin.y == 60.5f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-166", a_body_that_doubles_takes_twice_the_stride, 1);
}
