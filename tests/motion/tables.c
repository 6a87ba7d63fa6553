/* Generated from spec/motion/30-tables.nw; edit that file, not this one. */
#include "support/motion_rig.h"

static acp_body walker(void)
{
    const acp_body body = performer(60, 60);
    order(body, ACP_WALK_FORWARD, 1);
    pass_frames(4);
    return body;
}

START_TEST(backing_off_is_halting_played_backward)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, ACP_WALK_FORWARD, -0.5f);
    ck_assert(line_up_of(body) == 42 && view_of(body).rate == -8);
}
END_TEST

START_TEST(a_walker_stops_to_wave_and_walks_on)
{
    set_rig();
    const acp_body body = walker();
    order(body, WAVE, 1);
    ck_assert_uint_eq(line_up_of(body), 4532);
}
END_TEST

START_TEST(a_style_with_no_link_is_reached_through_the_default_one)
{
    set_rig();
    add_style(BOW, ACP_READY);
    add_cycle(BOW, ACP_READY, IDLING)->bits = ACP_CLEARS_MODIFIERS;
    add_link(ACP_NON_COMBAT, ACP_READY, BOW, playing(WAVING, 1));
    const acp_body body = performer(60, 60);
    order(body, SWORD, 1);
    pass_frames(4);
    order(body, ACP_SIDESTEP_RIGHT, 1);
    order(body, BOW, 1);
    ck_assert(line_up_of(body) == 651 && view_of(body).modifier_count == 0);
    ck_assert_uint_eq(order(body, ACP_SIDESTEP_RIGHT, 1), ACP_CODE_NO_ANIMATION);
}
END_TEST

START_TEST(what_the_table_lacks_is_refused)
{
    set_rig();
    add_style(BOW, ACP_READY);
    const acp_body body = walker();
    static const uint32_t lacking[] = {BOW, 0x80000049, ACP_SITTING, 0x13000088, 0x2000003A, 5};
    for (int i = 0; i < 6; i++)
        ck_assert_uint_eq(order(body, lacking[i], 1), ACP_CODE_NO_ANIMATION);
    ck_assert_uint_eq(table_stop(actor_named(body), ACP_SIDESTEP_RIGHT), ACP_CODE_NO_ANIMATION);
    ck_assert_uint_eq(table_stop(actor_named(body), WAVE), ACP_CODE_NO_ANIMATION);
    ck_assert_uint_eq(line_up_of(body), 2);
}
END_TEST

START_TEST(there_is_no_way_back_from_a_speed_of_zero)
{
    set_rig();
    const acp_body body = walker();
    order(body, ACP_WALK_FORWARD, 2);
    ck_assert(view_of(body).rate == 32 && line_up_of(body) == 2);
    order(body, ACP_WALK_FORWARD, 0);
    order(body, ACP_WALK_FORWARD, 0);
    order(body, ACP_WALK_FORWARD, 1);
    ck_assert(view_of(body).rate == 0 && view_of(body).substate.speed == 1);
}
END_TEST

START_TEST(a_turn_is_a_substate_at_rest_and_a_modifier_under_way)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, ACP_TURN_RIGHT, 1);
    order(body, ACP_READY, 1);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_TURN_RIGHT);
    order(body, ACP_WALK_FORWARD, 1);
    ck_assert(view_of(body).modifiers[0].command == ACP_TURN_RIGHT && view_of(body).drift_spin.z == -1);
    table_stop(actor_named(body), ACP_WALK_FORWARD);
    ck_assert(view_of(body).substate.command == ACP_TURN_RIGHT && view_of(body).modifier_count == 0);
}
END_TEST

START_TEST(of_two_modifiers_the_newer_is_put_back_twice)
{
    set_rig();
    const acp_body body = walker();
    order(body, ACP_TURN_RIGHT, 1);
    order(body, ACP_SIDESTEP_RIGHT, 1);
    order(body, WAVE, 1);
    ck_assert(view_of(body).drift.x == 2 && view_of(body).drift_spin.z == 0);
}
END_TEST

START_TEST(a_table_without_its_default_can_do_nothing) /* loop: 2 */
{
    set_rig();
    rig.table.default_style = BOW;
    if (_i)
        add_style(BOW, ACP_READY);
    const acp_body body = performer(60, 60);
    ck_assert(order(body, ACP_WALK_FORWARD, 1) == ACP_CODE_NO_ANIMATION && view_of(body).clip_count == 0);
}
END_TEST

START_TEST(a_body_with_nothing_to_play_at_rest_can_still_walk)
{
    set_rig();
    rig.clips[0].animation = UNLOADABLE;
    const acp_body body = performer(60, 60);
    ck_assert(order(body, ACP_READY, 1) == ACP_CODE_OK && line_up_of(body) == 0);
    order(body, ACP_WALK_FORWARD, 1);
    ck_assert_uint_eq(line_up_of(body), 32);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("tables", backing_off_is_halting_played_backward, 1);
    add_test("tables", a_walker_stops_to_wave_and_walks_on, 1);
    add_test("tables", a_style_with_no_link_is_reached_through_the_default_one, 1);
    add_test("tables", what_the_table_lacks_is_refused, 1);
    add_test("tables", there_is_no_way_back_from_a_speed_of_zero, 1);
    add_test("tables", a_turn_is_a_substate_at_rest_and_a_modifier_under_way, 1);
    add_test("tables", of_two_modifiers_the_newer_is_put_back_twice, 1);
    add_test("tables", a_table_without_its_default_can_do_nothing, (int)(2));
    add_test("tables", a_body_with_nothing_to_play_at_rest_can_still_walk, 1);
}
