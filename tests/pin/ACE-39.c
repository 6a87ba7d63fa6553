/* Generated from register/ACE-39.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_first_body_of_a_cell_is_met_first)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    ball(1, ACP_ETHEREAL, spot(60, 60, 21), 1);
    ball(2, ACP_ETHEREAL, spot(60, 60, 21), 1);
    ck_assert_uint_eq(push(body, 0.1f, 0, 0).hits[0], 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-39", the_first_body_of_a_cell_is_met_first, 1);
}
