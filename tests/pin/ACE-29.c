/* Generated from register/ACE-29.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_cylinders_top_is_in_the_candidates_cell)
{
    Transition *t = stepping_down(ball(V(0, 0, 1.7), V(0, 0, 1.2)), 0.5f);
    t->record.contact.cell = 0xA8B40039;
    meet_cylinder(t, (Cylinder){{0, 0, 0}, 0.5f, 1});
    ck_assert_uint_eq(t->record.contact.cell, BENCH.cell);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-29", a_cylinders_top_is_in_the_candidates_cell, 1);
}
