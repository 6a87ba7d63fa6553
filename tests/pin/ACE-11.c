/* Generated from register/ACE-11.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_first_step_at_a_cliff_top_already_glides)
{
    set_stage(0, -4.0f / 3);
    const acp_body body = spawn(person(0), 95.9f, 60, 20);
    push(body, 0.3f, 0.3f, 0);
    ck_assert_float_eq_tol(origin_of(body).y, 60.3f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-11", the_first_step_at_a_cliff_top_already_glides, 1);
}
