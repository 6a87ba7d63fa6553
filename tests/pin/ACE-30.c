/* Generated from register/ACE-30.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_rising_head_is_stopped_by_the_underside)
{
    Transition *t = walking(person(V(0, 0, 0), V(0.3, 0, 0.1)));
    ck_assert_int_eq(meet_cylinder(t, (Cylinder){{0, 0, 1.55f}, 0.5f, 1}), RESULT_COLLIDED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-30", a_rising_head_is_stopped_by_the_underside, 1);
}
