/* Generated from register/ACE-26.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_is_clipped_to_a_ball)
{
    Transition *t = camera(V(-1.2, 0, 0), V(-0.8, 0, 0));
    ck_assert_int_eq(meet_sphere(t, (Sphere){{0, 0, 0}, 0.5f}), RESULT_ADJUSTED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-26", the_camera_is_clipped_to_a_ball, 1);
}
