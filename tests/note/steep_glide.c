/* Generated from spec/notes/40-steep-glide.nw; edit that file, not this one. */
#include "support/scenes.h"

#include <math.h>

#define GLIDE "running at 45 degrees"

static const char *const scenes[] = {
    "tests/scenes/notes/steep-glide-same-cell.json", "tests/scenes/notes/steep-glide-neighbour.json"};

/* How far the body is after one step from where it was after another. */
static double travelled(const SceneRun *run, uint32_t from, uint32_t to)
{
    const acp_vec3 a = run->steps[from].actual.state.position.origin;
    const acp_vec3 b = run->steps[to].actual.state.position.origin;
    return hypot(b.x - a.x, b.y - a.y);
}

START_TEST(a_walker_glides_along_a_steep_slope) /* loop: 2 */
{
    Scene *scene = play_file(scenes[_i], PLAY_FREELY);
    const SceneRun *run = run_of(scene, GLIDE);
    ck_assert_double_eq_tol(travelled(run, 3, 24), 10 * 7 * sqrt(0.5) / 30, 2e-3);
    ck_assert_float_eq_tol(run->steps[24].actual.state.position.origin.z, 20.005F, 1e-4F);
    scene_free(scene);
}
END_TEST

START_TEST(a_glide_advances_on_every_second_tick) /* loop: 2 */
{
    Scene *scene = play_file(scenes[_i], PLAY_FREELY);
    const SceneRun *run = run_of(scene, GLIDE);
    for (uint32_t step = 4; step <= 24; step++)
        ck_assert_double_eq_tol(travelled(run, step - 1, step), step % 2 ? 0.165 : 0, 1e-3);
    scene_free(scene);
}
END_TEST

START_TEST(the_edge_code_and_the_cliff_slide_run_in_lockstep) /* loop: 2 */
{
    Scene *scene = play_file(scenes[_i], PLAY_FREELY | PLAY_COUNTING_CALLS);
    const SceneRun *run = run_of(scene, GLIDE);
    ck_assert_uint_eq(calls_in_run(run, CALL_EDGE_SLIDE), 33);
    ck_assert_uint_eq(calls_in_run(run, CALL_STEP_UP), 0);
    for (uint32_t step = 1; step < run->step_count; step++) {
        const uint32_t *calls = run->steps[step].actual.calls;
        ck_assert_uint_eq(calls[CALL_CLIFF_SLIDE], calls[CALL_EDGE_SLIDE]);
        ck_assert_uint_eq(calls[CALL_STEP_DOWN], 2 * (uintmax_t)calls[CALL_EDGE_SLIDE]);
    }
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("steep_glide", a_walker_glides_along_a_steep_slope, (int)(2));
    add_test("steep_glide", a_glide_advances_on_every_second_tick, (int)(2));
    add_test("steep_glide", the_edge_code_and_the_cliff_slide_run_in_lockstep, (int)(2));
}
