/* Generated from register/AC-106.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_sleepers_clock_is_left_no_crumb)
{
    set_stage(0, 0);
    const acp_body awake = spawn(person(0), 60, 60, 20), asleep = ball(1, 0, spot(90, 90, 30), 1);
    must(acp_world_advance(stage.world, 0.41));
    ck_assert(state_of(awake).clock < 0.401 && state_of(asleep).clock == 0.41);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-106", a_sleepers_clock_is_left_no_crumb, 1);
}
