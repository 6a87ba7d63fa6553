/* Generated from spec/notes/50-stair-side.nw; edit that file, not this one. */
#include "support/scenes.h"

#define STAIRS "tests/scenes/notes/stair-side.json"

START_TEST(a_body_at_the_side_of_a_stair_never_goes_downhill)
{
    Scene *scene = play_file(STAIRS, PLAY_FREELY);
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        acp_vec3 before = run->start.position.origin;
        for (uint32_t i = 0; i < run->step_count; i++) {
            const acp_vec3 after = run->steps[i].actual.state.position.origin;
            ck_assert_float_ge(after.y, before.y - 0.001F);
            ck_assert_float_ge(after.z, before.z - 0.001F);
            before = after;
        }
    }
    ck_assert_float_eq_tol(run_of(scene,
                               "from x = 132.95")
                               ->steps[0]
                               .actual.state.position.origin.y,
        76.078186F, 1e-4F);
    scene_free(scene);
}
END_TEST

/* How far up the stairs the move gets from this far past the edge. */
static float climb_from(float overhang)
{
    Scene *scene = play_file(STAIRS, PLAY_FREELY);
    SceneRun *run = scene_find_run(scene, "from x = 132.95");
    run->start.position.origin.x = 132.75F + overhang;
    played(scene, PLAY_FREELY);
    const float climb = run->steps[0].actual.state.position.origin.y - run->start.position.origin.y;
    scene_free(scene);
    return climb;
}

START_TEST(support_ends_half_a_radius_past_the_edge)
{
    ck_assert_float_gt(climb_from(0.23F), 0.25F);
    ck_assert_float_eq_tol(climb_from(0.25F), 0, 1e-3F);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("stair_side", a_body_at_the_side_of_a_stair_never_goes_downhill, 1);
    add_test("stair_side", support_ends_half_a_radius_past_the_edge, 1);
}
