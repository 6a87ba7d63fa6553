/* Generated from register/ACE-16.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_move_of_1250_radii_is_made)
{
    set_stage(0, 0);
    ck_assert_uint_eq(push(spawn(person(0), 60, 60, 30), 0, 0, 600).outcome, ACP_DONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-16", a_move_of_1250_radii_is_made, 1);
}
