/* Generated from spec/tools/80-conformance.nw; edit that file, not this one. */
#include <math.h>

#include "scene_files.h"
#include "scenes.h"
#include "stage.h"

static bool has_same_bits(const SceneResult *a, const SceneResult *b)
{
    uint32_t words[2][(sizeof a->state + sizeof a->normal) / sizeof(uint32_t)];
    for (int i = 0; i < 2; i++) {
        memcpy(words[i], &(i ? b : a)->state, sizeof a->state);
        memcpy(words[i] + sizeof a->state / sizeof(uint32_t), &(i ? b : a)->normal, sizeof a->normal);
    }
    return memcmp(words[0], words[1], sizeof words[0]) == 0;
}

START_TEST(every_step_has_the_references_bits)
{
    glob_t files = scene_files(false);
    size_t steps = 0, counted = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Scene *scene = play_file(files.gl_pathv[i], PLAY_AS_RECORDED | PLAY_COUNTING_CALLS);
        for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
            for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++, steps++) {
                if (judge_result(&step->expected, &step->actual).wrong || !has_same_bits(&step->expected, &step->actual))
                    ck_abort_msg("%s:%u: this step differs; `acphys run` shows how", files.gl_pathv[i], step->line);
                counted += (step->expected.counted & step->actual.counted) != 0;
            }
        }
        scene_free(scene);
    }
    globfree(&files);
    ck_assert_uint_gt(steps, 10800);
    ck_assert_uint_gt(counted, 900);
}
END_TEST

static void assert_same_position(const char *path, const SceneStep *step, acp_position a,
    acp_position b)
{
    if (metres_between(&a, &b) != 0 || a.cell != b.cell)
        ck_abort_msg("%s:%u: the ways of playing part by %g m", path, step->line,
            metres_between(&a, &b));
}

static void assert_ways_meet(const char *path, Stage *plain, Stage *traced, const SceneRun *run)
{
    SceneState state = run->start;
    acp_position end;
    ck_assert(stage_enter(plain, run) && stage_enter(traced, run) && stage_play_through(plain, &end));
    for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
        SceneResult result;
        if (!stage_play(traced, step, &state, &result, NULL, NULL))
            ck_abort();
        assert_same_position(path, step, result.state.position, step->actual.state.position);
        state = state_after(step, &state, PLAY_FREELY);
    }
    assert_same_position(path, &run->steps[run->step_count - 1], end, state.position);
}

START_TEST(restoring_and_tracing_change_no_result)
{
    glob_t files = scene_files(false);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Scene *scene = play_file(files.gl_pathv[i], PLAY_FREELY);
        Stage plain, traced;
        ck_assert(stage_open(&plain, scene, &plain_engine, NULL));
        ck_assert(stage_open(&traced, scene, instrumented_engine(), NULL));
        for (uint32_t r = 0; r < scene->run_count; r++)
            assert_ways_meet(files.gl_pathv[i], &plain, &traced, &scene->runs[r]);
        stage_close(&plain);
        stage_close(&traced);
        scene_free(scene);
    }
    globfree(&files);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("conformance", every_step_has_the_references_bits, 1);
    add_test("conformance", restoring_and_tracing_change_no_result, 1);
}
