/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include <stdlib.h>

#include "judge.h"
#include "scene.h"

static void require_finite_results(const Scene *scene)
{
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
            if (judge_result(&step->actual, &step->actual).wrong)
                abort(); /* only what is not finite differs from itself */
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *sink;
    sink = sink ? sink : fopen("/dev/null", "w");
    Scene *scene = scene_parse("fuzz", (const char *)data, size, sink);
    if (scene) {
        scene->run_count = scene->run_count < 3 ? scene->run_count : 3;
        for (SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++)
            run->step_count = run->step_count < 12 ? run->step_count : 12;
    }
    if (scene && scene_play(scene, size % 2 ? PLAY_AS_RECORDED : PLAY_FREELY)) {
        require_finite_results(scene);
        scene_write(scene, sink);
    }
    scene_free(scene);
    return 0;
}
