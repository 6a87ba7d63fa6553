/* Generated from register/ACE-129.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_creep_goes_nowhere)
{
    set_stage(0, 0);
    ck_assert(walk(spawn(person(0), 60, 60, 20), 30, 0, 0.0001f).position.origin.y == 60);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-129", a_creep_goes_nowhere, 1);
}
