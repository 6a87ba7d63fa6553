/* Generated from register/ACE-5.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_gap_under_a_thirtieth_is_run)
{
    set_stage(0, 0);
    must(acp_world_advance(stage.world, 0.02));
    spawn(person(0), 60, 60, 20);
    must(acp_world_advance(stage.world, 0.02));
    ck_assert_int_eq(stage.slices, 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-5", a_gap_under_a_thirtieth_is_run, 1);
}
