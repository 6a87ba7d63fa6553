/* Generated from spec/notes/10-sled-friction.nw; edit that file, not this one. */
#include "support/scenes.h"

#include <math.h>

static const int slopes[] = {0, 5, 9, 11, 20, 30};

/* The share of its speed that a sled keeps over its first tick. */
static double share_kept(const Scene *scene, int degrees, double speed)
{
    char name[40];
    snprintf(name, sizeof name, "%d degrees, %g m/s", degrees, speed);
    const SceneStep *launch = &run_of(scene, name)->steps[1];
    return (double)launch->actual.state.velocity.x / launch->velocity.x;
}

START_TEST(a_fast_sled_coasts_only_above_ten_degrees)
{
    Scene *scene = play_file("tests/scenes/notes/sled.json", PLAY_FREELY);
    for (int i = 0; i < 6; i++) {
        const double friction = slopes[i] > 10 ? 0.2 : 0.95;
        ck_assert_double_eq_tol(share_kept(scene, slopes[i], 2.6), pow(1 - friction, 1.0 / 30), 1e-4);
        ck_assert_double_eq_tol(share_kept(scene, slopes[i], 8), pow(1 - friction, 1.0 / 30), 1e-4);
    }
    scene_free(scene);
}
END_TEST

START_TEST(a_slow_sled_stops_and_a_middling_one_brakes)
{
    Scene *scene = play_file("tests/scenes/notes/sled.json", PLAY_FREELY);
    for (int i = 0; i < 6; i++) {
        ck_assert_double_eq_tol(share_kept(scene, slopes[i], 1.2), 0, 1e-4);
        ck_assert_double_eq_tol(share_kept(scene, slopes[i], 1.3), pow(0.05, 1.0 / 30), 1e-4);
        ck_assert_double_eq_tol(share_kept(scene, slopes[i], 2.4), pow(0.05, 1.0 / 30), 1e-4);
    }
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("sled_friction", a_fast_sled_coasts_only_above_ten_degrees, 1);
    add_test("sled_friction", a_slow_sled_stops_and_a_middling_one_brakes, 1);
}
