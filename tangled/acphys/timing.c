/* Generated from spec/tools/50-bench.nw; edit that file, not this one. */
#define _POSIX_C_SOURCE 200809L
#include "timing.h"

#include <time.h>

#include "troupe.h"

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static bool time_motion_run(Scene *scene, const MotionRun *run, const Engine *engine, double *seconds)
{
    Troupe troupe;
    bool ok = troupe_open(&troupe, scene, run, engine);
    const double start = seconds_now();
    for (const MotionStep *step = run->entry; ok && step < run->steps + run->step_count; step++)
        ok = troupe_play(&troupe, step);
    *seconds += seconds_now() - start;
    troupe_close(&troupe);
    return ok;
}

bool time_pass(Stage *stage, double *seconds)
{
    Scene *scene = stage->scene;
    for (uint32_t i = 0; scene->motion && i < scene->motion->run_count; i++) {
        if (!time_motion_run(scene, &scene->motion->runs[i], stage->engine, seconds))
            return false;
    }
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
    for (uint32_t i = 0; i < scene_run_count(scene); i++)
        steps += scene_step_count(scene, i);
    return steps;
}

size_t count_body_ticks(const Scene *scene)
{
    size_t ticks = 0;
    for (uint32_t r = 0; scene->motion && r < scene->motion->run_count; r++) {
        const MotionRun *run = &scene->motion->runs[r];
        size_t movers = 0;
        for (uint32_t i = 0; i < run->body_count; i++)
            movers += !(run->bodies[i].def.flags & ACP_STATIC);
        for (uint32_t i = 0; i < run->step_count; i++)
            ticks += run->steps[i].action == ACT_ADVANCE ? movers : 0;
    }
    return ticks;
}
