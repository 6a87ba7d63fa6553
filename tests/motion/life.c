/* Generated from spec/motion/38-life.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_walker_whose_table_is_taken_away_walks_on)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, ACP_WALK_FORWARD, 1);
    pass_frames(4);
    must(acp_motion_set_table(stage.world, body, 0));
    const float y = origin_of(body).y;
    pass_frames(1);
    ck_assert(origin_of(body).y == y + 0.125f && order(body, ACP_READY, 1) == ACP_CODE_NO_TABLE);
    ck_assert_int_eq(stage.slices, 0);
}
END_TEST

START_TEST(a_body_that_the_host_animates_stays_the_hosts)
{
    set_rig();
    const acp_body body = spawn(person(0), 60, 60, 20);
    actor_named(body);
    pass_frames(1);
    ck_assert(stage.slices == 1 && origin_of(body).y == 60.0625f);
}
END_TEST

START_TEST(leaving_fails_what_was_pending_and_entering_skips_the_links)
{
    set_rig();
    const acp_body body = performer(60, 60);
    order(body, SWORD, 1);
    must(acp_motion_exit(stage.world, body));
    ck_assert(rig.events[0].value == SWORD && rig.events[0].code == 0);
    ck_assert(state_of(body).presence == ACP_ABSENT && state_of(body).transient == 0);
    const acp_position far = {0x12340001, {5, 5, 20}, UPRIGHT};
    uint32_t outcome;
    must(acp_motion_enter(stage.world, body, &far, &outcome));
    ck_assert(outcome == ACP_NO_CELL && view_of(body).clip_count == 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("life", a_walker_whose_table_is_taken_away_walks_on, 1);
    add_test("life", a_body_that_the_host_animates_stays_the_hosts, 1);
    add_test("life", leaving_fails_what_was_pending_and_entering_skips_the_links, 1);
}
