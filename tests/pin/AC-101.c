/* Generated from register/AC-101.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(two_modifiers_that_displace_each_other_are_refused)
{
    set_rig();
    rig.cycles[3].bits = 0;
    add_cycle(ACP_NON_COMBAT, ACP_SIDESTEP_RIGHT, WALKING);
    const acp_body body = performer(60, 60);
    order(body, ACP_TURN_RIGHT, 1);
    ck_assert_uint_eq(order(body, ACP_SIDESTEP_RIGHT, 1), ACP_CODE_ENDLESS);
    ck_assert(view_of(body).substate.command == ACP_TURN_RIGHT && view_of(body).modifier_count == 0);
}
END_TEST

START_TEST(a_modifier_that_clears_the_list_while_it_is_read_is_refused)
{
    set_rig();
    rig.cycles[3].bits |= ACP_CLEARS_MODIFIERS;
    const acp_body body = performer(60, 60);
    order(body, ACP_WALK_FORWARD, 1);
    order(body, ACP_SIDESTEP_RIGHT, 1);
    order(body, ACP_TURN_RIGHT, 1);
    ck_assert_uint_eq(order(body, ACP_READY, 1), ACP_CODE_ENDLESS);
}
END_TEST

START_TEST(a_modifier_that_cannot_be_stopped_is_dropped)
{
    const uint32_t peaceful = IS_MODIFIER | 0x3A;
    set_rig();
    add_modifier(ACP_NON_COMBAT, peaceful, (acp_vec3){0, 1, 0}, (acp_vec3){0, 0, 0});
    const acp_body body = performer(60, 60);
    order(body, peaceful, 1);
    order(body, ACP_SIDESTEP_RIGHT, 1);
    order(body, SWORD, 1);
    ck_assert(view_of(body).style == SWORD && view_of(body).modifiers[1].command == peaceful);
    ck_assert_uint_eq(table_stop(actor_named(body), peaceful), ACP_CODE_NO_ANIMATION);
    table_stop_completely(actor_named(body));
    ck_assert_uint_eq(view_of(body).modifier_count, 0);
}
END_TEST

START_TEST(a_stop_that_gets_nowhere_comes_back)
{
    set_rig();
    rig.cycles[0].bits = ACP_ONLY_FROM_DEFAULT;
    const acp_body body = performer(60, 60);
    order(body, ACP_TURN_RIGHT, 1);
    Posture *posture = &actor_named(body)->playing.posture;
    posture->modifiers[posture->modifier_count++] = (acp_pace){ACP_TURN_RIGHT, 1};
    table_stop_completely(actor_named(body));
    ck_assert(view_of(body).substate.command == ACP_TURN_RIGHT && view_of(body).pending_animations == 1);
}
END_TEST

START_TEST(a_cycle_with_no_clips_is_abandoned_at_once)
{
    set_rig();
    add_cycle(ACP_NON_COMBAT, ACP_SITTING, IDLING)->count = 0;
    const acp_body body = performer(60, 60);
    order(body, ACP_SITTING, 1);
    must(acp_motion_exit(stage.world, body));
    ck_assert(rig.events[0].value == ACP_SITTING && view_of(body).pending_animations == 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-101", two_modifiers_that_displace_each_other_are_refused, 1);
    add_test("AC-101", a_modifier_that_clears_the_list_while_it_is_read_is_refused, 1);
    add_test("AC-101", a_modifier_that_cannot_be_stopped_is_dropped, 1);
    add_test("AC-101", a_stop_that_gets_nowhere_comes_back, 1);
    add_test("AC-101", a_cycle_with_no_clips_is_abandoned_at_once, 1);
}
