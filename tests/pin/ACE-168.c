/* Generated from register/ACE-168.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(an_upturned_top_spins_about_the_worlds_vertical)
{
    set_rig();
    acp_position upturned = spot(60, 60, 30);
    upturned.rotation = (acp_quat){0, 1, 0, 0};
    const acp_body top = ball(1, ACP_STATIC, upturned, 1);
    must(acp_motion_set_default_animation(stage.world, top, IDLING));
    must(acp_body_set_spin(stage.world, top, &(acp_vec3){0, 0, 1}));
    pass_frames(1);
    ck_assert_double_eq_tol(state_of(top).position.rotation.y, sin(0.5), 1e-6);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-168", an_upturned_top_spins_about_the_worlds_vertical, 1);
}
