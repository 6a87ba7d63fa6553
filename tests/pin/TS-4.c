/* Generated from register/TS-4.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(an_airborne_foot_asks_to_land_even_on_a_wall)
{
    Transition *t = ball(V(-0.6, 0, 0), V(-0.4, 0, -0.1));
    meet(t, slab(wall_at(0)));
    ck_assert(t->path.landing);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("TS-4", an_airborne_foot_asks_to_land_even_on_a_wall, 1);
}
