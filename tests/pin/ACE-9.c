/* Generated from register/ACE-9.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_walker_glides_along_a_steep_face)
{
    set_stage(0, 4.0f / 3);
    const acp_body body = spawn(person(0), 95.9f, 60, 20);
    walk(body, 2, 0.2f, 0.2f);
    ck_assert_float_eq_tol(origin_of(body).y, 60.2f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-9", a_walker_glides_along_a_steep_face, 1);
}
