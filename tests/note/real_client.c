/* Generated from spec/notes/05-the-real-client.nw; edit that file, not this one. */
#include "support/scenes.h"

#include "acphys_motion.h"

#include <math.h>

/* Replays a scene of the field, and returns how many of its steps have the observed bits. */
static int replay(const char *name, int steps, double tolerance)
{
    char path[100];
    snprintf(path, sizeof path, "tests/scenes/field/%s.json", name);
    Scene *scene = play_file(path, PLAY_FREELY);
    int exact = 0;
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        for (uint32_t i = 0; i < run->step_count; i++, steps--) {
            const SceneState *seen = &run->steps[i].expected.state, *ours = &run->steps[i].actual.state;
            const acp_vec3 a = seen->velocity, b = ours->velocity;
            const double apart = metres_between(&seen->position, &ours->position);
            ck_assert_uint_eq(seen->position.cell, ours->position.cell);
            ck_assert_double_le(apart, tolerance);
            exact += apart == 0 && a.x == b.x && a.y == b.y && a.z == b.z;
        }
    }
    ck_assert_int_eq(steps, 0);
    scene_free(scene);
    return exact;
}

START_TEST(recorded_ticks_have_the_same_bits)
{
    ck_assert_int_eq(replay("client-ticks", 21, 0), 21);
}
END_TEST

START_TEST(recorded_planes_have_the_same_bits)
{
    Scene *scene = play_file("tests/scenes/field/client-planes.json", PLAY_FREELY);
    ck_assert_uint_eq(scene->run_count, 5);
    for (const SceneRun *run = scene->runs; run < scene->runs + 5; run++) {
        const acp_plane seen = run->steps->expected.state.contact_plane, ours = run->steps->actual.state.contact_plane;
        ck_assert(seen.n.x == ours.n.x && seen.n.y == ours.n.y && seen.n.z == ours.n.z && seen.d == ours.d);
    }
    scene_free(scene);
}
END_TEST

START_TEST(the_recorded_sled_coasts)
{
    Scene *scene = play_file("tests/scenes/field/client-ticks.json", PLAY_FREELY);
    const SceneStep *steps = run_of(scene, "step-sled")->steps;
    ck_assert_double_eq_tol(acos(steps[12].actual.state.contact_plane.n.z) * 180 / acos(-1), 10.6, 0.05);
    ck_assert_float_gt(steps[13].expected.state.velocity.y, 0.98F * steps[12].expected.state.velocity.y);
    ck_assert(steps[13].actual.state.velocity.y == steps[13].expected.state.velocity.y);
    scene_free(scene);
}
END_TEST

START_TEST(players_rest_where_they_were_captured)
{
    ck_assert_int_eq(replay("holtburg-slopes", 64, 0x1p-17), 60);
    replay("creatures-on-slopes", 12, 5e-5);
}
END_TEST

START_TEST(inferred_ground_gives_the_captured_heights)
{
    ck_assert_int_eq(replay("level-ground", 21, 0), 21);
    ck_assert_int_eq(replay("inferred-slopes", 8, 0), 8);
    ck_assert_int_eq(replay("wading", 4, 0), 4);
    replay("shores", 8, 5e-5);
}
END_TEST

START_TEST(a_doorway_gives_the_logged_cells)
{
    replay("doorway", 15, 5e-5);
}
END_TEST

/* The text after `label` in the next row of the table whose id begins with `id`; null at the end. */
static const char *next_observation(FILE *table, const char *id, const char *label)
{
    static char row[1000];
    while (fgets(row, sizeof row, table))
        if (strncmp(row, id, strlen(id)) == 0)
            return strstr(row, label) + strlen(label);
    return NULL;
}

static acp_abilities abilities_of(int32_t skill, int32_t strength, int32_t burden, float extent)
{
    acp_abilities abilities = {.size = sizeof abilities};
    const acp_skills skills = {sizeof skills, skill, skill, strength, burden, 0, 0, 0};
    ck_assert_int_eq(acp_skills_abilities(&skills, extent, &abilities), ACP_OK);
    return abilities;
}

START_TEST(the_jump_and_the_run_rates_have_the_same_bits)
{
    ck_assert(abilities_of(75, 30, 3775, 0.50868464F).jump_speed == 3.5456367F);
    FILE *table = fopen("tests/fixtures/field/observations.tsv", "r");
    int rates = 0;
    for (const char *rate; (rate = next_observation(table, "rate-", "\t\trate ")); rates++) {
        const int32_t skill = (int32_t)strtol(strstr(rate, "skill ") + 6, NULL, 10);
        ck_assert(abilities_of(skill, 100, 0, 1).run_rate == strtof(rate, NULL));
    }
    fclose(table);
    ck_assert_int_eq(rates, 33);
}
END_TEST

START_TEST(the_fastest_missiles_are_at_the_limit)
{
    acp_world *world = NULL;
    acp_body body = 0;
    acp_body_def def;
    acp_state state;
    acp_body_defaults(&def);
    ck_assert(acp_world_create(NULL, &world) == ACP_OK && acp_body_create(world, &def, &body) == ACP_OK);
    FILE *table = fopen("tests/fixtures/field/observations.tsv", "r");
    int missiles = 0;
    for (const char *text; (text = next_observation(table, "speed-", "velocity [")); missiles++) {
        char *rest = NULL;
        const float x = strtof(text, &rest), y = strtof(rest + 1, &rest), z = strtof(rest + 1, NULL);
        ck_assert_int_eq(acp_body_set_velocity(world, body, &(acp_vec3){2 * x, 2 * y, 2 * z}), ACP_OK);
        ck_assert_int_eq(acp_body_get_state(world, body, &state), ACP_OK);
        ck_assert(fabsf(state.velocity.x - x) + fabsf(state.velocity.y - y) + fabsf(state.velocity.z - z) < 0.002F);
    }
    fclose(table);
    acp_world_destroy(world);
    ck_assert_int_eq(missiles, 6);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("real_client", recorded_ticks_have_the_same_bits, 1);
    add_test("real_client", recorded_planes_have_the_same_bits, 1);
    add_test("real_client", the_recorded_sled_coasts, 1);
    add_test("real_client", players_rest_where_they_were_captured, 1);
    add_test("real_client", inferred_ground_gives_the_captured_heights, 1);
    add_test("real_client", a_doorway_gives_the_logged_cells, 1);
    add_test("real_client", the_jump_and_the_run_rates_have_the_same_bits, 1);
    add_test("real_client", the_fastest_missiles_are_at_the_limit, 1);
}
