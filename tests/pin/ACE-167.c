/* Generated from register/ACE-167.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(scenery_plays_across_a_long_frame)
{
    set_rig();
    const acp_body mill = ball(1, ACP_STATIC, spot(60, 60, 30), 1);
    must(acp_motion_set_default_animation(stage.world, mill, WALKING));
    must(acp_world_tick(stage.world, 0.125));
    ck_assert(view_of(mill).frame == 3.75);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-167", scenery_plays_across_a_long_frame, 1);
}
