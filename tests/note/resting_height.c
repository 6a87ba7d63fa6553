/* Generated from spec/notes/20-resting-height.nw; edit that file, not this one. */
#include "support/scenes.h"

#include <math.h>

/* Asserts the distance from the lower sphere's centre to the contact plane, at every step. */
static void assert_clearance(const SceneRun *run, double expected)
{
    for (uint32_t i = 0; i < run->step_count; i++) {
        const SceneState *state = &run->steps[i].actual.state;
        const acp_vec3 at = state->position.origin, n = state->contact_plane.n;
        const double distance = (double)n.x * at.x + (double)n.y * at.y +
            n.z * (at.z + 0.475) + state->contact_plane.d;
        ck_assert(state->transient & ACP_ON_WALKABLE);
        ck_assert_double_eq_tol(distance, expected, 5e-4);
    }
}

START_TEST(a_body_stays_planted_on_terrain)
{
    static const int slopes[] = {0, 15, 30, 45, 48};
    Scene *scene = play_file("tests/scenes/notes/slope-rest.json", PLAY_FREELY);
    for (int i = 0; i < 5; i++) {
        char name[40];
        snprintf(name, sizeof name, "%d degrees, placed", slopes[i]);
        assert_clearance(run_of(scene, name), 0.48 * cos(slopes[i] * acos(-1) / 180));
    }
    scene_free(scene);
}
END_TEST

START_TEST(a_body_rests_tangent_on_a_ramp)
{
    Scene *scene = play_file("tests/scenes/notes/slope-rest.json", PLAY_FREELY);
    assert_clearance(run_of(scene, "30 degree ramp, placed"), 0.48);
    scene_free(scene);
}
END_TEST

static double distance_walked(const SceneRun *run)
{
    return run->steps[run->step_count - 1].actual.state.position.origin.y - run->start.position.origin.y;
}

START_TEST(the_lift_shows_when_the_step_down_is_too_short)
{
    Scene *scene = play_file("tests/scenes/notes/slope-rest.json", PLAY_FREELY);
    ck_assert_double_eq_tol(distance_walked(run_of(scene, "15 degrees, short step down")), 0.4, 1e-3);
    ck_assert_double_eq_tol(distance_walked(run_of(scene, "30 degrees, short step down")), 0, 1e-3);
    scene_free(scene);
}
END_TEST

static double depth_at(const Scene *scene, const char *run, int step)
{
    return 20.005 - run_of(scene, run)->steps[step].actual.state.position.origin.z;
}

START_TEST(a_body_sinks_by_three_depths)
{
    Scene *scene = play_file("tests/scenes/notes/water.json", PLAY_FREELY);
    ck_assert_double_eq_tol(depth_at(scene, "dry to shore", 0), 0, 1e-4);
    ck_assert_double_eq_tol(depth_at(scene, "shore to shallows", 0), 0.1, 1e-4);
    ck_assert_double_eq_tol(depth_at(scene, "shore to shallows", 5), 0.45, 1e-4);
    ck_assert_double_eq_tol(depth_at(scene, "deep to open sea", 0), 0.9, 1e-4);
    const SceneStep *at_the_border = &run_of(scene, "deep to open sea")->steps[5];
    ck_assert_double_eq_tol(at_the_border->actual.state.position.origin.x, 191.9, 1e-3);
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("resting_height", a_body_stays_planted_on_terrain, 1);
    add_test("resting_height", a_body_rests_tangent_on_a_ramp, 1);
    add_test("resting_height", the_lift_shows_when_the_step_down_is_too_short, 1);
    add_test("resting_height", a_body_sinks_by_three_depths, 1);
}
