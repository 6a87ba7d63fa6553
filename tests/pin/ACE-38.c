/* Generated from register/ACE-38.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_centre_on_a_plane_is_in_front_of_it)
{
    Transition *t = ball(V(0, 0, 0), V(0, 0, 0));
    t->path.insert = INSERT_FIRST_PLACING;
    meet(t, slab(wall_at(0)));
    ck_assert_float_ge(foot_of(t).x, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-38", a_centre_on_a_plane_is_in_front_of_it, 1);
}
