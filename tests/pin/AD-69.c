/* Generated from register/AD-69.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_plane_of_the_next_landblock_gives_the_same_lift)
{
    set_stage(0.57735f, 0.57735f);
    const acp_body body = spawn(person(0), 90, 60, 16.6f);
    acp_state state = state_of(body);
    state.contact_cell -= 0x01000000;
    state.contact_plane.d -= 192 * state.contact_plane.n.x;
    must(acp_body_set_state(stage.world, body, &state));
    Transition *t = transition_of(body);
    steer(t, (Vec3){0, 0.1f, 0});
    const float lift = t->path.candidate.frame.origin.z - origin_of(body).z;
    ck_assert_double_eq_tol(lift, 0.48 * (2 / sqrt(3) - 1), 1e-4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AD-69", a_plane_of_the_next_landblock_gives_the_same_lift, 1);
}
