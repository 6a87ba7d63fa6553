/* Generated from register/ACE-111.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_hook_makes_a_body_ethereal)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_ETHEREAL, .value = 1}, 1);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(1);
    ck_assert(state_of(body).flags & ACP_ETHEREAL);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-111", a_hook_makes_a_body_ethereal, 1);
}
