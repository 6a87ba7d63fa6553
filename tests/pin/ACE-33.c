/* Generated from register/ACE-33.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_buried_body_comes_out_in_front)
{
    Transition *t = ball(V(0.2, 0, 0), V(0.2, 0, 0));
    t->path.insert = INSERT_FIRST_PLACING;
    meet(t, slab(wall_at(0)));
    assert_vec(foot_of(t), V(-0.5, 0, 0));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-33", a_buried_body_comes_out_in_front, 1);
}
