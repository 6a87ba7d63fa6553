/* Generated from register/AD-66.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(steering_lifts_a_planted_foot_until_it_is_tangent)
{
    set_stage(0.57735f, 0.57735f);
    const acp_body body = spawn(person(0), 90, 60, 16.6f);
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
    add_test("AD-66", steering_lifts_a_planted_foot_until_it_is_tangent, 1);
}
