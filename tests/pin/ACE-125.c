/* Generated from register/ACE-125.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_missing_animation_is_left_out)
{
    set_rig();
    const acp_body body = mime(WALKING, 16, 20);
    must(acp_motion_play(stage.world, body, UNLOADABLE, 0, 16, 0));
    ck_assert_uint_eq(view_of(body).clip_count, 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-125", a_missing_animation_is_left_out, 1);
}
