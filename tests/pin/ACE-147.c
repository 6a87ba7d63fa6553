/* Generated from register/ACE-147.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_runner_is_free_for_ten_metres_outdoors)
{
    const acp_body body = lead_player();
    const acp_position behind = spot(60, 52, 20);
    must(acp_motion_constrain(stage.world, body, &behind, NULL));
    press(body, ACP_WALK_FORWARD);
    pass_ticks(10);
    ck_assert_float_eq_tol(origin_of(body).y, 60 + 15 * 3.12f / 30, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-147", a_runner_is_free_for_ten_metres_outdoors, 1);
}
