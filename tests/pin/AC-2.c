/* Generated from register/AC-2.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_body_in_the_air_does_not_inherit_another_bodys_water)
{
    set_stage(0, 0);
    const acp_body flier = spawn(person(0), 30, 30, 50), wader = spawn(person(0), 60, 60, 20);
    acp_state wet = state_of(wader);
    wet.transient |= ACP_WATER_CONTACT;
    must(acp_body_set_state(stage.world, wader, &wet));
    ck_assert(transition_of(wader)->record.contact.is_water);
    push(flier, 0, 0, 0);
    ck_assert_uint_eq(state_of(flier).transient & ACP_WATER_CONTACT, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-2", a_body_in_the_air_does_not_inherit_another_bodys_water, 1);
}
