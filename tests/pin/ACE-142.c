/* Generated from register/ACE-142.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_stall_within_twenty_centimetres_is_no_failure)
{
    set_errands();
    const acp_body body = monster(60);
    const acp_position sunk = spot(60, 60, 19.85f);
    must(acp_motion_interpolate(stage.world, body, &sunk, 0));
    for (int tick = 0; tick < 30; tick++) {
        pass_ticks(1);
        ck_assert_uint_eq(actor_named(body)->steering.interpolation.last_failed.cell, 0);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-142", a_stall_within_twenty_centimetres_is_no_failure, 1);
}
