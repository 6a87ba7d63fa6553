/* Generated from spec/motion/85-saving.nw; edit that file, not this one. */
#include "support/motion_rig.h"

typedef struct {
    acp_clock clock;
    acp_state states[2];
    uint32_t sizes[2];
    char motions[2][12000];
} Moment;

static acp_body cast[2];

static void remember(Moment *moment)
{
    memset(moment, 0, sizeof *moment);
    must(acp_world_get_clock(stage.world, &moment->clock));
    for (int i = 0; i < 2; i++) {
        must(acp_body_get_state(stage.world, cast[i], &moment->states[i]));
        must(acp_motion_saved_size(stage.world, cast[i], &moment->sizes[i]));
        must(acp_motion_save(stage.world, cast[i], moment->motions[i], sizeof moment->motions[i]));
    }
}

static acp_status restore_motions(const Moment *moment)
{
    return acp_motion_restore(stage.world, cast,
        (const void *[]){moment->motions[0], moment->motions[1]}, moment->sizes, 2);
}

static void play_on(int ticks, acp_vec3 path[][2])
{
    for (int tick = 0; tick < ticks; tick++) {
        must(acp_world_advance(stage.world, 0.02 + 0.013 * (tick % 5)));
        for (int i = 0; i < 2; i++)
            path[tick][i] = origin_of(cast[i]);
    }
}

static void begin_chase(void)
{
    acp_vec3 path[30][2];
    set_rig();
    add_cycle(ACP_NON_COMBAT, ACP_RUN_FORWARD, WALKING);
    cast[0] = performer(60, 60);
    cast[1] = performer(66, 54);
    acp_motion_params slowly = default_params();
    slowly.speed = 0.4f;
    must(acp_motion_do(stage.world, cast[0], ACP_WALK_FORWARD, &slowly, NULL));
    must(acp_motion_do(stage.world, cast[0], ACP_TURN_RIGHT, &slowly, NULL));
    must(acp_motion_move_to_body(stage.world, cast[1], cast[0], NULL));
    play_on(30, path);
    ck_assert_uint_eq(view_of(cast[1]).move_to, 6);
}

START_TEST(a_rollback_in_mid_chase_replays_to_the_same_bits)
{
    static Moment then;
    static acp_vec3 first[200][2], second[200][2];
    begin_chase();
    remember(&then);
    rig.event_count = 0;
    play_on(200, first);
    const uint32_t events = rig.event_count;
    ck_assert(view_of(cast[1]).move_to == 0 && events > 0);
    must(acp_motion_move_to_body(stage.world, cast[0], cast[1], NULL));
    must(acp_motion_set_table(stage.world, cast[1], 0));
    must(acp_world_set_clock(stage.world, &then.clock));
    must(acp_world_set_states(stage.world, cast, then.states, 2));
    must(restore_motions(&then));
    rig.event_count = 0;
    play_on(200, second);
    ck_assert_mem_eq(first, second, sizeof first);
    ck_assert_uint_eq(rig.event_count, events);
}
END_TEST

START_TEST(a_damaged_motion_is_refused_or_is_safe_to_play)
{
    static Moment sound, damaged, after;
    acp_vec3 path[2][2];
    begin_chase();
    actor_named(cast[1])->resizings = (Resizings){1, {{1, 1, 1, 1}}};
    order(cast[1], ACP_SIDESTEP_RIGHT, 1);
    remember(&sound);
    int refused = 0;
    for (uint32_t at = 0; at < sound.sizes[1]; at += 4) {
        must(acp_world_set_clock(stage.world, &sound.clock));
        must(acp_world_set_states(stage.world, cast, sound.states, 2));
        must(restore_motions(&sound));
        damaged = sound;
        memset(damaged.motions[1] + at, 0xFF, 4);
        if (restore_motions(&damaged) == ACP_OK) {
            play_on(2, path);
            ck_assert_msg(is_sane_vec(path[1][1]), "at byte %u", at);
            continue;
        }
        refused++;
        remember(&after);
        ck_assert_mem_eq(after.motions, sound.motions, sizeof sound.motions);
    }
    ck_assert_int_gt(refused, 20);
    sound.sizes[0]--;
    ck_assert(restore_motions(&sound) && acp_motion_restore(stage.world, cast, NULL, NULL, 2));
}
END_TEST

START_TEST(a_part_comes_back_to_where_it_was_and_not_to_where_the_sequence_is)
{
    static Moment then;
    set_rig();
    cast[0] = performer(60, 60);
    cast[1] = crate(0, spot(70, 70, 20), (acp_vec3){1, 1, 1});
    must(acp_motion_play(stage.world, cast[1], IDLING, 0, 16, 0));
    remember(&then);
    Part *part = actor_named(cast[1])->body->parts;
    part->position.frame.origin.x = 0;
    must(restore_motions(&then));
    ck_assert(part->position.frame.origin.x == 70);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("saving", a_rollback_in_mid_chase_replays_to_the_same_bits, 1);
    add_test("saving", a_damaged_motion_is_refused_or_is_safe_to_play, 1);
    add_test("saving", a_part_comes_back_to_where_it_was_and_not_to_where_the_sequence_is, 1);
}
