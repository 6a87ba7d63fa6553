/* Generated from register/ACE-121.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(slowing_to_zero_plays_no_link)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, ACP_WALK_FORWARD, 1);
    pass_frames(4);
    order(body, ACP_WALK_FORWARD, 0);
    ck_assert_uint_eq(line_up_of(body), WALKING);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-121", slowing_to_zero_plays_no_link, 1);
}
