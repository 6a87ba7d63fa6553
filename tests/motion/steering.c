/* Generated from spec/motion/64-steering.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_position_from_before_the_latest_teleport_is_dropped)
{
    const acp_body player = lead_player(), other = monster(70);
    const acp_position there = spot(80, 80, 20), stale = spot(71, 60, 20);
    uint32_t used = 0;
    must(acp_motion_move_or_teleport(stage.world, other, &there, 2, 1, &used));
    ck_assert(used && origin_of(other).y == 80 && view_of(other).is_constrained);
    must(acp_motion_move_or_teleport(stage.world, other, &stale, 1, 1, &used));
    ck_assert(!used && view_of(other).interpolating == 0 && origin_of(player).y == 60);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("steering", a_position_from_before_the_latest_teleport_is_dropped, 1);
}
