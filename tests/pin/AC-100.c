/* Generated from register/AC-100.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_command_that_does_not_fit_changes_nothing)
{
    set_rig();
    add_link(ACP_NON_COMBAT, ACP_READY, WAVE + 1, playing(WAVING, 100));
    const acp_body body = performer(60, 60);
    ck_assert_uint_eq(order(body, WAVE + 1, 1), ACP_CODE_OK);
    ck_assert_uint_eq(order(body, WAVE + 1, 1), ACP_CODE_FULL);
    ck_assert_uint_eq(order(body, ACP_WALK_FORWARD, 1e6f), ACP_CODE_FULL);
    ck_assert(view_of(body).clip_count == 101 && view_of(body).substate.command == ACP_READY);
    while (acp_motion_play(stage.world, body, IDLING, 0, 16, 0) == ACP_OK)
        ck_assert_uint_le(view_of(body).clip_count, ACP_MAX_CLIPS);
}
END_TEST

START_TEST(a_full_queue_refuses_a_command_and_gives_way_to_a_stop)
{
    set_rig();
    const acp_body body = performer(60, 60);
    for (int i = 0; i < ACP_MAX_PENDING; i++)
        ck_assert_uint_eq(order(body, ACP_WALK_FORWARD, 1), ACP_CODE_OK);
    ck_assert_uint_eq(order(body, ACP_WALK_FORWARD, 1), ACP_CODE_FULL);
    table_stop_completely(actor_named(body));
    ck_assert(view_of(body).pending_animations == 1 && view_of(body).substate.command == ACP_READY);
}
END_TEST

START_TEST(a_modifier_too_many_is_refused)
{
    set_rig();
    const acp_body body = performer(60, 60);
    actor_named(body)->playing.posture.modifier_count = ACP_MAX_MODIFIERS;
    ck_assert_uint_eq(order(body, ACP_SIDESTEP_RIGHT, 1), ACP_CODE_FULL);
    ck_assert(view_of(body).drift.x == 0);
}
END_TEST

START_TEST(a_tick_at_a_million_frames_a_second_comes_back)
{
    static const acp_hook hooks[] = {{0, ACP_HOOK_SCALE, .scale = 2, .seconds = 9},
        {.frame = 1}, {.frame = 2}, {.frame = 3}};
    set_rig();
    add_hooks(hooks, 4);
    const acp_body body = mime(SPARE, 1e6f, 20);
    must(acp_body_tick(stage.world, body, 3600, NULL, NULL));
    ck_assert_uint_eq(rig.event_count, ACP_MAX_HOOKS * 3 / 4);
    ck_assert_uint_eq(actor_named(body)->resizings.count, ACP_MAX_RESIZINGS);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-100", a_command_that_does_not_fit_changes_nothing, 1);
    add_test("AC-100", a_full_queue_refuses_a_command_and_gives_way_to_a_stop, 1);
    add_test("AC-100", a_modifier_too_many_is_refused, 1);
    add_test("AC-100", a_tick_at_a_million_frames_a_second_comes_back, 1);
}
