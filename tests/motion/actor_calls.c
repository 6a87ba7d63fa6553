/* Generated from spec/motion/83-actor-calls.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(each_call_refuses_a_stale_body_and_a_missing_world) /* loop: 2 */
{
    set_rig();
    const acp_body body = performer(60, 60);
    must(acp_body_destroy(stage.world, body));
    acp_world *world = _i ? stage.world : NULL;
    const acp_position at = spot(60, 60, 20);
    acp_motion_view view = {.size = sizeof view};
    uint32_t size;
    const acp_status statuses[] = {acp_motion_set_default_animation(world, body, 1),
        acp_motion_set_table(world, body, 1), acp_motion_play(world, body, 1, 0, 1, 0),
        acp_motion_enter(world, body, &at, NULL), acp_motion_exit(world, body),
        acp_motion_inspect(world, body, &view), acp_motion_saved_size(world, body, &size),
        acp_motion_save(world, body, &view, sizeof view),
        acp_motion_restore(world, &body, (const void *[]){&view}, &view.size, 1)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        ck_assert_int_eq(statuses[i], _i ? ACP_ERROR_HANDLE : ACP_ERROR_ARGUMENT);
    ck_assert(acp_world_tick(NULL, 1) && acp_world_set_motion_data(NULL, rig.data) &&
        acp_world_set_motion_listener(NULL, NULL, NULL));
}
END_TEST

START_TEST(a_bad_argument_changes_nothing)
{
    set_rig();
    const acp_body body = performer(60, 60);
    acp_world *world = stage.world;
    acp_motion_data *other;
    must(acp_motion_data_create(NULL, &other));
    ck_assert(acp_world_set_motion_data(world, other) == ACP_ERROR_STATE &&
        acp_world_set_motion_data(world, NULL));
    acp_motion_data_destroy(other);
    ck_assert(acp_motion_set_table(world, body, 7) && acp_motion_set_default_animation(world, body, 0));
    ck_assert(acp_motion_play(world, body, WALKING, 0, NAN, 1) &&
        acp_motion_enter(world, body, NULL, NULL));
    ck_assert(acp_world_tick(world, -1) && acp_motion_inspect(world, body, &(acp_motion_view){0}));
    ck_assert(acp_motion_saved_size(world, body, NULL) && acp_motion_save(world, body, &other, 1));
    ck_assert(line_up_of(body) == 1 && view_of(body).table == 1 && rig.event_count == 0);
}
END_TEST

START_TEST(bad_parameters_are_refused) /* loop: 4 */
{
    set_rig();
    acp_motion_params given[4], read;
    for (int i = 0; i < 4; i++)
        acp_motion_defaults(&given[i], sizeof given[i]);
    acp_motion_defaults(NULL, sizeof read);
    ck_assert(read_params(stage.world, given, &read) == ACP_OK && read.flags == 0x1EE0F);
    given[0].size = 4;
    given[1].speed = given[2].fail_distance = NAN;
    given[3].hold_key = 3;
    ck_assert_int_eq(read_params(stage.world, &given[_i], &read), ACP_ERROR_ARGUMENT);
}
END_TEST

static void meddle(void *user, const acp_motion_event *event)
{
    *(acp_status *)user = acp_motion_exit(stage.world, event->body);
    ck_assert_uint_eq(view_of(event->body).animation, IDLING);
}

START_TEST(a_listener_may_look_and_may_not_touch)
{
    set_rig();
    acp_status status = ACP_OK;
    order(performer(60, 60), WAVE, 1);
    must(acp_world_set_motion_listener(stage.world, meddle, &status));
    pass_frames(4);
    ck_assert_int_eq(status, ACP_ERROR_BUSY);
    must(acp_world_set_motion_listener(stage.world, NULL, NULL));
    status = ACP_OK;
    order(performer(70, 60), WAVE, 1);
    pass_frames(4);
    ck_assert_int_eq(status, ACP_OK);
}
END_TEST

static void *refuse_memory(void *user, size_t size)
{
    (void)user;
    (void)size;
    return NULL;
}

START_TEST(a_step_needs_no_memory_and_only_a_motion_call_makes_an_actor)
{
    set_rig();
    const acp_body body = performer(60, 60), rock = ball(1, 0, spot(90, 90, 21), 1);
    stage.world->host.allocate = refuse_memory;
    must(acp_motion_do(stage.world, body, ACP_WALK_FORWARD, NULL, NULL));
    pass_frames(12);
    ck_assert(origin_of(body).y > 61 && view_of(rock).scale == 1);
    ck_assert_int_eq(acp_motion_set_table(stage.world, rock, 1), ACP_ERROR_MEMORY);
}
END_TEST

START_TEST(a_world_with_no_store_has_no_animations)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    const acp_host host = stage.world->host;
    stage.world->host.allocate = refuse_memory;
    ck_assert_int_eq(acp_motion_play(stage.world, body, WALKING, 0, 16, 0), ACP_ERROR_MEMORY);
    stage.world->host = host;
    must(acp_motion_play(stage.world, body, WALKING, 0, 16, 0));
    ck_assert_uint_eq(view_of(body).clip_count, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("actor_calls", each_call_refuses_a_stale_body_and_a_missing_world, (int)(2));
    add_test("actor_calls", a_bad_argument_changes_nothing, 1);
    add_test("actor_calls", bad_parameters_are_refused, (int)(4));
    add_test("actor_calls", a_listener_may_look_and_may_not_touch, 1);
    add_test("actor_calls", a_step_needs_no_memory_and_only_a_motion_call_makes_an_actor, 1);
    add_test("actor_calls", a_world_with_no_store_has_no_animations, 1);
}
