/* Generated from spec/tools/80-conformance.nw; edit that file, not this one. */
#include "motion_scenes.h"
#include "scene_files.h"

/* Returns the number of its firm steps. */
static size_t assert_run_is_exact(const char *path, const MotionRun *run)
{
    Referee referee = referee_open(run, (Omissions){0});
    const MotionStep *step = run->entry;
    for (; step < run->steps + run->step_count && !step->fragile; step++) {
        if (!step->has_expected || referee_judge(&referee, &step->expected, &step->actual).inexact)
            ck_abort_msg("%s:%u: this step differs; `acphys check --inexact` shows how", path, step->line);
    }
    referee_close(&referee);
    return step > run->steps ? (size_t)(step - run->steps) : 0;
}

START_TEST(every_firm_motion_step_has_the_references_numbers)
{
    glob_t files = motion_scene_files(true);
    size_t firm = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Scene *scene = play_file(files.gl_pathv[i], PLAY_FREELY);
        for (uint32_t r = 0; r < scene->motion->run_count; r++)
            firm += assert_run_is_exact(files.gl_pathv[i], &scene->motion->runs[r]);
        scene_free(scene);
    }
    globfree(&files);
    ck_assert_uint_eq(firm, 3594 + 27310 - 720);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("conformance", every_firm_motion_step_has_the_references_numbers, 1);
}
