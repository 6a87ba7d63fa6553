/* Generated from register/AC-17.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_walker_is_not_lifted_onto_a_steep_face)
{
    set_stage(0, 4.0f / 3);
    const acp_body body = spawn(person(0), 95.9f, 60, 20);
    push(body, 0.3f, 0, 0);
    ck_assert_float_eq_tol(origin_of(body).z, 20, 1e-4f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-17", a_walker_is_not_lifted_onto_a_steep_face, 1);
}
