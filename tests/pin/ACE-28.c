/* Generated from register/ACE-28.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_comes_over_the_rim_onto_the_top)
{
    Transition *t = camera(V(1.1, 0, 1.7), V(0.7, 0, 1.3));
    meet_cylinder(t, (Cylinder){{0, 0, 0}, 0.5f, 1});
    assert_vec(foot_of(t), V(0.9, 0, 1.5));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-28", the_camera_comes_over_the_rim_onto_the_top, 1);
}
