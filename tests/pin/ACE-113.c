/* Generated from register/ACE-113.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_hook_spins_a_body)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_SPIN, .spin.z = 2}, 1);
    const acp_body body = mime(SPARE, 16, 40);
    pass_frames(1);
    ck_assert(state_of(body).spin.z == 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-113", a_hook_spins_a_body, 1);
}
