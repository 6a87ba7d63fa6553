/* Generated from register/ACE-55.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_stops_on_its_own_side_of_a_wall)
{
    Transition *t = camera(V(-0.7, 0, 0), V(-0.3, 0, 0));
    meet(t, slab(wall_at(0)));
    assert_vec(foot_of(t), V(-0.5, 0, 0));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-55", the_camera_stops_on_its_own_side_of_a_wall, 1);
}
