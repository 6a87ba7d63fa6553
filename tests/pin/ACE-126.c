/* Generated from register/ACE-126.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_touch_can_begin_and_end_in_one_long_frame)
{
    set_stage(0, 0);
    spawn(person(0), 60, 60, 20);
    ball(1, ACP_ETHEREAL, spot(60, 59.7f, 20.5f), 0.3f);
    must(acp_world_advance(stage.world, 1.5));
    ck_assert_int_eq(stage.events[ACP_EVENT_END], 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-126", a_touch_can_begin_and_end_in_one_long_frame, 1);
}
