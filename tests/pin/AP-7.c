/* Generated from register/AP-7.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_slide_along_level_ground_loses_speed)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    launch(body, 2, 0, 0);
    walk(body, 1, 0, 0);
    ck_assert_double_eq_tol(state_of(body).velocity.x, 2 * pow(0.05, 1.0 / 30), 1e-5);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AP-7", a_slide_along_level_ground_loses_speed, 1);
}
