/* Generated from spec/motion/34-queue.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_motion_is_done_when_its_links_are_and_those_behind_it_with_it)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, WAVE, 1);
    order(body, ACP_SIDESTEP_RIGHT, 1);
    pass_frames(3);
    ck_assert_uint_eq(rig.event_count, 0);
    pass_frames(1);
    ck_assert(rig.event_count == 2 && rig.events[0].value == WAVE && rig.events[0].code == 1);
}
END_TEST

START_TEST(tapping_a_key_owes_one_start)
{
    set_rig();
    const acp_body body = performer(60, 60);
    for (int i = 0; i < 10; i++) {
        order(body, ACP_WALK_FORWARD, 1);
        table_stop(actor_named(body), ACP_WALK_FORWARD);
    }
    order(body, ACP_WALK_FORWARD, 1);
    ck_assert(line_up_of(body) == 32 && view_of(body).pending_animations == 21);
}
END_TEST

START_TEST(a_round_trip_of_styles_is_cut_unless_an_action_lies_within_it) /* loop: 2 */
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, SWORD, 1);
    order(body, ACP_NON_COMBAT, 1);
    if (_i)
        order(body, WAVE, 1);
    order(body, SWORD, 1);
    ck_assert_uint_eq(line_up_of(body), _i ? 66567 : 67);
}
END_TEST

START_TEST(leaving_the_ground_fails_what_was_pending)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, WAVE, 1);
    launch(body, 0, 0, 5);
    pass_frames(1);
    ck_assert(rig.events[0].value == WAVE && rig.events[0].code == 0 && line_up_of(body) == 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("queue", a_motion_is_done_when_its_links_are_and_those_behind_it_with_it, 1);
    add_test("queue", tapping_a_key_owes_one_start, 1);
    add_test("queue", a_round_trip_of_styles_is_cut_unless_an_action_lies_within_it, (int)(2));
    add_test("queue", leaving_the_ground_fails_what_was_pending, 1);
}
