/* Generated from register/ACE-37.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(only_the_first_sphere_of_a_missile_meets_walls)
{
    Transition *t = person(V(0, 0, 0), V(0.3, 0, 0.1));
    t->mover.path_clipped = true;
    ck_assert_int_eq(meet(t, sheet(ceiling_at(1.55f))), RESULT_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-37", only_the_first_sphere_of_a_missile_meets_walls, 1);
}
