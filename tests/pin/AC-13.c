/* Generated from register/AC-13.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_fast_sled_brakes_on_a_slope_of_five_degrees)
{
    set_stage(0.0875f, 0.0875f);
    const acp_body sled = spawn(person(ACP_SLEDDING), 96, 60, 20.1f);
    launch(sled, 0, 5, 0);
    walk(sled, 1, 0, 0);
    ck_assert_double_eq_tol(state_of(sled).velocity.y, 5 * pow(0.05, 1.0 / 30), 1e-4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-13", a_fast_sled_brakes_on_a_slope_of_five_degrees, 1);
}
