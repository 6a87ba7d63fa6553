/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#include <limits.h>

#include "stage.h"
#include "troupe.h"
#include "vocabulary.h"

/* A stage on the instrumented core that counts the calls of the step in hand. */
typedef struct {
    Stage stage;
    unsigned entries[CALL_KINDS]; /* each counted function's site */
    uint32_t *calls;
} Counter;

static bool open_counter(Counter *counter, Scene *scene, const Engine *engine)
{
    Site site;
    for (unsigned call = 0; call < CALL_KINDS; call++) {
        counter->entries[call] = UINT_MAX; /* a variant may lack the function */
        for (unsigned number = 0; engine->probes->entry(number, &site); number++) {
            if (site.address == counted_functions[call].address)
                counter->entries[call] = number;
        }
    }
    return stage_open(&counter->stage, scene, engine, NULL);
}

static void count_entry(void *user, EventKind kind, unsigned site, int value)
{
    const Counter *counter = user;
    (void)value;
    for (unsigned call = 0; kind == EVENT_ENTER && call < CALL_KINDS; call++)
        counter->calls[call] += site == counter->entries[call];
}

static bool count_calls(Counter *counter, SceneStep *step, const SceneState *from)
{
    SceneResult again;
    counter->calls = step->actual.calls;
    step->actual.counted = (1U << CALL_KINDS) - 1;
    return stage_play(&counter->stage, step, from, &again, count_entry, counter);
}

static bool play_run(Stage *stage, Counter *counter, SceneRun *run, unsigned how)
{
    if (!stage_enter(stage, run) || (counter && !stage_enter(&counter->stage, run)))
        return false;
    SceneState state = run->start;
    for (uint32_t i = 0; i < run->step_count; i++) {
        SceneStep *step = &run->steps[i];
        if (!stage_play(stage, step, &state, &step->actual, NULL, NULL))
            return false;
        if (counter && !count_calls(counter, step, &state))
            return false;
        state = state_after(step, &state, how);
    }
    return true;
}

static bool play_motion(Scene *scene)
{
    bool ok = true;
    for (uint32_t i = 0; ok && i < scene->motion->run_count; i++)
        ok = motion_play_run(scene, &scene->motion->runs[i], &plain_engine);
    return ok;
}

bool scene_play(Scene *scene, unsigned how)
{
    if (scene->motion)
        return play_motion(scene);
    const Engine *second = how & PLAY_COUNTING_CALLS ? instrumented_engine() : NULL;
    Stage stage;
    Counter counter = {0};
    bool ok = stage_open(&stage, scene, &plain_engine, NULL);
    if (ok && second)
        ok = open_counter(&counter, scene, second);
    for (uint32_t i = 0; ok && i < scene->run_count; i++)
        ok = play_run(&stage, second ? &counter : NULL, &scene->runs[i], how);
    if (counter.stage.engine)
        stage_close(&counter.stage);
    stage_close(&stage);
    return ok;
}
