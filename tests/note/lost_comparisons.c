/* Generated from spec/notes/80-lost-comparisons.nw; edit that file, not this one. */
#include "support/scenes.h"

#define LEVEL "{'landblocks': [{'id': '0xA9B40000', 'heights': 20}]}"
#define IN_THE_AIR "{'cell': '0xA9B40001', 'origin': [1, 1, 60]}"

START_TEST(a_move_shorter_than_the_tolerance_fails)
{
    Scene *scene = play_inline(LEVEL, HUMAN, IN_THE_AIR,
        "[{'move': [0.00019, 0, 0]}, {'move': [0.00021, 0, 0]}]");
    ck_assert(!scene->runs[0].steps[0].actual.ok);
    ck_assert(scene->runs[0].steps[1].actual.ok);
    scene_free(scene);
}
END_TEST

START_TEST(a_velocity_is_limited_to_fifty)
{
    acp_world *world = NULL;
    acp_body body = 0;
    acp_body_def def;
    acp_state state;
    acp_body_defaults(&def);
    ck_assert_int_eq(acp_world_create(NULL, &world), ACP_OK);
    ck_assert_int_eq(acp_body_create(world, &def, &body), ACP_OK);
    for (int speed = 49; speed <= 51; speed += 2) {
        ck_assert_int_eq(acp_body_set_velocity(world, body, &(acp_vec3){0, (float)speed, 0}), ACP_OK);
        ck_assert_int_eq(acp_body_get_state(world, body, &state), ACP_OK);
        ck_assert_float_eq_tol(state.velocity.y, speed < 50 ? 49.0F : 50.0F, 1e-4F);
    }
    acp_world_destroy(world);
}
END_TEST

static float sinking_at(float x)
{
    Scene *scene = play_file("tests/scenes/notes/water.json", PLAY_FREELY);
    SceneRun *run = scene_find_run(scene, "shore to shallows");
    run->start.position.origin.x = x;
    played(scene, PLAY_FREELY);
    const float depth = 20.005F - run->steps[0].actual.state.position.origin.z;
    scene_free(scene);
    return depth;
}

START_TEST(the_middle_of_a_cell_belongs_to_the_near_vertex)
{
    ck_assert_float_eq_tol(sinking_at(108), 0.1F, 1e-4F);
    ck_assert_float_eq_tol(sinking_at(108.001F), 0.45F, 1e-4F);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("lost_comparisons", a_move_shorter_than_the_tolerance_fails, 1);
    add_test("lost_comparisons", a_velocity_is_limited_to_fifty, 1);
    add_test("lost_comparisons", the_middle_of_a_cell_belongs_to_the_near_vertex, 1);
}
