/* Generated from register/ACE-19.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_sliding_normal_of_a_slope_has_unit_length)
{
    set_stage(0.75f, 0.75f);
    const acp_body body = spawn(person(0), 96.5f, 60, 22.5f);
    push(body, 0, 0, -2.2f);
    ck_assert_float_eq_tol(state_of(body).sliding_normal.x, -1, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-19", the_sliding_normal_of_a_slope_has_unit_length, 1);
}
