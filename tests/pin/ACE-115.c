/* Generated from register/ACE-115.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_very_short_move_still_turns_the_body)
{
    set_errands();
    const acp_body body = monster(60);
    const acp_position near = spot(60.9f, 60, 20);
    must(acp_motion_move_to(stage.world, body, &near, NULL));
    pass_ticks(40);
    ck_assert_float_eq_tol(heading_now(body), 90, 0.01f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-115", a_very_short_move_still_turns_the_body, 1);
}
