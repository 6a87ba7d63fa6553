/* Generated from register/ACE-57.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_head_on_a_ball_refuses_a_landing)
{
    Transition *t = landing(person(V(-1.2, 0, -1.2), V(-0.8, 0, -1.2)));
    ck_assert_int_eq(meet_sphere(t, (Sphere){{0, 0, 0}, 0.5f}), RESULT_COLLIDED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-57", a_head_on_a_ball_refuses_a_landing, 1);
}
