/* Generated from spec/notes/60-plumb-fall.nw; edit that file, not this one. */
#include "support/scenes.h"

#define PLUMB "tests/scenes/notes/steep-roof-plumb.json"

static const SceneState *after(const SceneRun *run, uint32_t step)
{
    return &run->steps[step].actual.state;
}

START_TEST(a_plumb_fall_slides_off_a_steep_roof)
{
    Scene *scene = play_file(PLUMB, PLAY_FREELY);
    const SceneRun *run = run_of(scene, "plumb, human");
    ck_assert_uint_eq(after(run, 15)->transient, 0);
    ck_assert_uint_eq(after(run, 16)->transient, ACP_CONTACT);
    const acp_vec3 landed = after(run, 16)->position.origin, next = after(run, 17)->position.origin;
    ck_assert_float_eq_tol(landed.z - next.z, 0.152F, 1e-3F);
    ck_assert_float_eq_tol(landed.x - next.x, 0.076F, 1e-3F);
    ck_assert(after(run, 25)->transient & ACP_ON_WALKABLE);
    ck_assert_float_eq_tol(after(run, 25)->position.origin.z, 20.005F, 1e-4F);
    scene_free(scene);
}
END_TEST

START_TEST(no_sliding_normal_can_stop_a_plumb_fall) /* loop: 2 */
{
    Scene *scene = play_file(PLUMB, PLAY_FREELY);
    SceneRun *run = scene_find_run(scene, "plumb, human");
    const float free_fall = after(run, 17)->position.origin.z;
    run->start = *after(run, 16);
    run->start.transient |= ACP_SLIDING;
    run->start.sliding_normal = (acp_vec3){_i ? -1.0F : 0.0F, 0, 0};
    run->steps[0].has_velocity = false;
    played(scene, PLAY_FREELY);
    ck_assert_float_eq_tol(after(run, 0)->position.origin.z, free_fall, 1e-5F);
    scene_free(scene);
}
END_TEST

START_TEST(a_drift_along_the_ridge_changes_nothing_else)
{
    Scene *plumb = play_file(PLUMB, PLAY_FREELY);
    Scene *drift = play_file("tests/scenes/notes/steep-roof-drift.json", PLAY_FREELY);
    for (uint32_t step = 16; step <= 25; step++) {
        const acp_vec3 a = after(run_of(plumb, "plumb, human"), step)->position.origin;
        const acp_vec3 b = after(run_of(drift, "across the slope, human"), step)->position.origin;
        ck_assert_float_eq_tol(a.x, b.x, 1e-3F);
        ck_assert_float_eq_tol(a.z, b.z, 1e-3F);
    }
    scene_free(plumb);
    scene_free(drift);
}
END_TEST

START_TEST(a_wedged_body_is_given_a_floor)
{
    Scene *scene = play_file("tests/scenes/notes/stationary-fall.json", PLAY_FREELY);
    const SceneRun *run = run_of(scene, "63 degrees, by moves");
    ck_assert(after(run, 2)->transient & ACP_STATIONARY_FALL);
    ck_assert(after(run, 3)->transient & ACP_STATIONARY_STOP);
    ck_assert(!(after(run, 3)->transient & ACP_ON_WALKABLE));
    ck_assert(after(run, 4)->transient & ACP_ON_WALKABLE);
    ck_assert_float_eq(after(run, 4)->contact_plane.n.z, 1);
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("plumb_fall", a_plumb_fall_slides_off_a_steep_roof, 1);
    add_test("plumb_fall", no_sliding_normal_can_stop_a_plumb_fall, (int)(2));
    add_test("plumb_fall", a_drift_along_the_ridge_changes_nothing_else, 1);
    add_test("plumb_fall", a_wedged_body_is_given_a_floor, 1);
}
