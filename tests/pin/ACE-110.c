/* Generated from register/ACE-110.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_last_body_of_a_cell_fills_a_gap)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    ball(1, ACP_ETHEREAL, spot(60, 60, 21), 1);
    ball(2, ACP_ETHEREAL, spot(60, 60, 21), 1);
    push(body, 0.1f, 0, 0);
    ck_assert_uint_eq(push(body, 0.1f, 0, 0).hits[0], 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-110", the_last_body_of_a_cell_fills_a_gap, 1);
}
