/* Generated from register/ACE-18.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_jumper_remembers_the_cell_that_it_left)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    launch(body, 0, 0, 5);
    walk(body, 1, 0, 0);
    ck_assert_uint_eq(state_of(body).contact_cell, spot(60, 60, 20).cell);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-18", a_jumper_remembers_the_cell_that_it_left, 1);
}
