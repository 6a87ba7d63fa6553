/* Generated from register/TS-45.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_ball_leaves_the_sliding_normal_alone)
{
    Transition *t = walking(ball(V(-1.1, 0, 0), V(-0.9, 0.2, 0)));
    meet_sphere(t, (Sphere){{0, 0, 0}, 0.5f});
    ck_assert(!t->record.has_sliding_normal);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("TS-45", a_ball_leaves_the_sliding_normal_alone, 1);
}
