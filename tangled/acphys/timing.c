/* Generated from spec/tools/50-bench.nw; edit that file, not this one. */
#define _POSIX_C_SOURCE 200809L
#include "timing.h"

#include <time.h>

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool time_pass(Stage *stage, double *seconds)
{
    const Scene *scene = stage->scene;
    for (uint32_t i = 0; i < scene->run_count; i++) {
        acp_position end;
        if (!stage_enter(stage, &scene->runs[i]))
            return false;
        const double start = seconds_now();
        if (!stage_play_through(stage, &end))
            return false;
        *seconds += seconds_now() - start;
    }
    return true;
}

size_t count_steps(const Scene *scene)
{
    size_t steps = 0;
    for (uint32_t i = 0; i < scene->run_count; i++)
        steps += scene->runs[i].step_count;
    return steps;
}
