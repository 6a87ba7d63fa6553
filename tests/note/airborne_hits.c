/* Generated from spec/notes/70-airborne-hits.nw; edit that file, not this one. */
#include "support/scenes.h"

START_TEST(an_airborne_body_stops_at_a_wall_and_then_slides)
{
    static const float heights[] = {22, 21.92F, 21.92F, 21.84F};
    Scene *scene = play_file("tests/scenes/notes/tall-wall-airborne.json", PLAY_FREELY);
    const SceneRun *run = run_of(scene, "small");
    for (int i = 0; i < 4; i++) {
        const SceneResult *result = &run->steps[i].actual;
        ck_assert_float_eq_tol(result->state.position.origin.z, heights[i], 1e-4F);
        ck_assert_int_eq(result->has_normal, i % 2 == 0);
    }
    ck_assert_float_eq_tol(run->steps[0].actual.normal.x, -1, 1e-6F);
    scene_free(scene);
}
END_TEST

START_TEST(a_head_hit_keeps_its_normal_even_at_take_off)
{
    Scene *scene = play_file("tests/scenes/notes/head-only-hit.json", PLAY_FREELY);
    const SceneResult *flying = &run_of(scene, "into the face")->steps[0].actual;
    const SceneResult *jumping = &run_of(scene, "on the tick of take-off")->steps[1].actual;
    ck_assert_float_eq_tol(flying->normal.x, -1, 1e-6F);
    ck_assert_float_eq_tol(jumping->normal.z, -1, 1e-6F);
    ck_assert(jumping->state.transient & ACP_CONTACT);
    scene_free(scene);
}
END_TEST

/* How far along the door a run's first push takes the body. */
static float first_slide(const Scene *scene, const char *name)
{
    const SceneRun *run = run_of(scene, name);
    ck_assert_float_eq_tol(run->steps[1].actual.normal.y, 1, 1e-6F);
    return run->steps[1].actual.state.position.origin.x - run->start.position.origin.x;
}

START_TEST(a_grounded_push_keeps_all_but_the_smallest_slide)
{
    Scene *scene = play_file("tests/scenes/notes/door-push.json", PLAY_FREELY);
    ck_assert_float_eq_tol(first_slide(scene, "0.0357 m sideways"), 0.0357F, 1e-4F);
    ck_assert_float_eq_tol(first_slide(scene, "0.02 m sideways"), 0.02F, 1e-4F);
    ck_assert_float_eq_tol(first_slide(scene, "0.01 m sideways"), 0, 1e-4F);
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("airborne_hits", an_airborne_body_stops_at_a_wall_and_then_slides, 1);
    add_test("airborne_hits", a_head_hit_keeps_its_normal_even_at_take_off, 1);
    add_test("airborne_hits", a_grounded_push_keeps_all_but_the_smallest_slide, 1);
}
