/* Generated from register/ACE-25.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_distant_ball_has_no_say_in_a_landing)
{
    Transition *t = landing(ball(V(0, 0, 4.3), V(0, 0, 4)));
    ck_assert_int_eq(meet_sphere(t, (Sphere){{0, 0, 0}, 0.5f}), RESULT_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-25", a_distant_ball_has_no_say_in_a_landing, 1);
}
