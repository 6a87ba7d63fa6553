/* Generated from register/ACE-27.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_ends_on_the_balls_surface)
{
    Transition *t = camera(V(-1.2, 0, 0), V(-0.8, 0, 0));
    meet_sphere(t, (Sphere){{0, 0, 0}, 0.5f});
    assert_vec(foot_of(t), V(-1, 0, 0));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-27", the_camera_ends_on_the_balls_surface, 1);
}
