/* Generated from register/ACE-21.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_bolt_that_slides_clear_of_its_target_has_not_hit_it)
{
    set_stage(0, 0);
    const acp_body victim = ball(1, 0, spot(60, 60, 30), 1), bolt = create(person(ACP_MISSILE));
    must(acp_body_set_missile_target(stage.world, bolt, victim));
    const acp_result result = place(bolt, spot(60, 60, 30), ACP_PLACE_SLIDE);
    ck_assert(result.outcome == ACP_DONE && result.hit_count == 0);
    ck_assert_int_eq(stage.events[ACP_EVENT_STRIKE], 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-21", a_bolt_that_slides_clear_of_its_target_has_not_hit_it, 1);
}
