/* Generated from register/ACE-165.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_change_of_size_runs_to_its_end)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_SCALE, .scale = 2, .seconds = 0.25f}, 1);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(5);
    ck_assert(view_of(body).scale == 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-165", a_change_of_size_runs_to_its_end, 1);
}
