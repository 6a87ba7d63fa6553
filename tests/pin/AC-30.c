/* Generated from register/AC-30.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_head_hit_in_the_air_is_a_collision_at_once)
{
    Transition *t = person(V(0, 0, 0), V(0, 0, 0.1));
    ck_assert_int_eq(meet(t, sheet(ceiling_at(1.55f))), RESULT_COLLIDED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-30", a_head_hit_in_the_air_is_a_collision_at_once, 1);
}
