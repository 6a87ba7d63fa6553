/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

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

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const char *const awkward[] = {"0", "-0", "1", "-1", "2", "0.5", "24", "192", "191.99999",
    "0.0002", "1e-4", "1e-6", "1e-20", "1e-45", "100", "3600", "-500", "1e6", "-1e6", "3e38"};

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    size_t start = size ? (size_t)rand_r(&seed) % size : 0;
    while (start < size && !(start > 0 && strchr("[,:", data[start - 1]) && strchr("-0123456789", data[start])))
        start++;
    size_t end = start;
    while (end < size && strchr("-+.e0123456789", data[end]))
        end++;
    const char *number = awkward[(size_t)rand_r(&seed) % (sizeof awkward / sizeof awkward[0])];
    const size_t length = strlen(number);
    if (rand_r(&seed) % 4 == 0 || start == size || size - (end - start) + length > room)
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);
    return size - (end - start) + length;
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
