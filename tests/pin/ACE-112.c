/* Generated from register/ACE-112.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_hook_resizes_a_body)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_SCALE, .scale = 2}, 1);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(1);
    ck_assert(view_of(body).scale == 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-112", a_hook_resizes_a_body, 1);
}
