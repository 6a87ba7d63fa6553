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

START_TEST(an_entry_that_finds_no_room_leaves_the_body_as_it_was)
{
    set_rig();
    const acp_body body = performer(60, 60);
    const acp_position at = spot(120, 120, 20);
    ball(1, 0, at, 10);
    order(body, SWORD, 1);
    uint32_t outcome;
    must(acp_motion_enter(stage.world, body, &at, &outcome));
    ck_assert(outcome != ACP_DONE && origin_of(body).x == 60 && line_up_of(body) == 67);
}
END_TEST

static void note_handle(void *user, acp_body was, acp_body is, uint32_t id)
{
    (void)was;
    (void)id;
    *(acp_body *)user = is;
}

START_TEST(a_change_of_size_goes_on_in_another_world_with_another_clock)
{
    set_rig();
    add_hooks(&(acp_hook){0, ACP_HOOK_SCALE, .scale = 2, .seconds = 0.25f}, 1);
    acp_body body = mime(SPARE, 16, 20);
    pass_frames(2);
    acp_world *from = stage.world;
    must(acp_world_create(NULL, &stage.world));
    must(acp_world_set_clock(stage.world, &(acp_clock){500, 500}));
    ck_assert_int_eq(acp_landblock_transfer(from, stage.world, STAGE_BLOCK, NULL, NULL), ACP_ERROR_STATE);
    must(acp_world_set_motion_data(stage.world, rig.data));
    must(acp_landblock_transfer(from, stage.world, STAGE_BLOCK, note_handle, &body));
    acp_world_destroy(from);
    pass_frames(1);
    ck_assert(view_of(body).scale == 1.5f && view_of(body).frame == 3);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("life", a_walker_whose_table_is_taken_away_walks_on, 1);
    add_test("life", a_body_that_the_host_animates_stays_the_hosts, 1);
    add_test("life", leaving_fails_what_was_pending_and_entering_skips_the_links, 1);
    add_test("life", an_entry_that_finds_no_room_leaves_the_body_as_it_was, 1);
    add_test("life", a_change_of_size_goes_on_in_another_world_with_another_clock, 1);
}
