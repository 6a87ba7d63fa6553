/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "judge.h"
#include "referee.h"
#include "troupe.h"

static void require_finite_results(const Scene *scene)
{
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
            if (judge_result(&step->actual, &step->actual).wrong)
                abort(); /* only what is not finite differs from itself */
        }
    }
}

static void require_sound_body(const Troupe *troupe, uint32_t index)
{
    for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
        const SceneValue value = troupe->records[index].keys[key];
        for (uint32_t i = 0; i < value.count; i++) {
            if (!isfinite(value.numbers[i]))
                abort();
        }
    }
}

static void require_restorable(const Troupe *troupe)
{
    acp_world *world = troupe->stage.world;
    for (const acp_body *body = troupe->bodies; body < troupe->bodies + troupe->run->body_count; body++) {
        acp_state state;
        uint32_t size = 0;
        acp_motion_saved_size(world, *body, &size);
        void *saved = malloc(size);
        if (acp_body_get_state(world, *body, &state) != ACP_OK || acp_motion_save(world, *body, saved, size) != ACP_OK ||
            acp_body_set_state(world, *body, &state) != ACP_OK ||
            acp_motion_restore(world, body, &(const void *){saved}, &size, 1) != ACP_OK)
            abort();
        free(saved);
    }
}

static void play_motion_start(Scene *scene, FILE *sink)
{
    MotionScene *motion = scene->motion;
    for (MotionRun *run = motion->runs; run < motion->runs + motion->run_count && run < motion->runs + 3; run++) {
        Troupe troupe;
        bool ok = troupe_open(&troupe, scene, run, &plain_engine);
        Referee referee = referee_open(run, motion->lacks);
        for (MotionStep *step = run->entry; ok && step < run->steps + run->step_count && step < run->steps + 60; step++) {
            ok = troupe_play(&troupe, step);
            step->actual = ok ? troupe_observe(&troupe) : (SceneOutcome){0};
            referee_judge(&referee, &step->expected, &step->actual);
            for (uint32_t i = 0; i <= run->body_count; i++)
                require_sound_body(&troupe, i);
        }
        if (ok)
            require_restorable(&troupe);
        referee_close(&referee);
        troupe_close(&troupe);
    }
    scene_write(scene, sink);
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
    if (scene && !scene->motion) {
        scene->run_count = scene->run_count < 3 ? scene->run_count : 3;
        for (SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++)
            run->step_count = run->step_count < 12 ? run->step_count : 12;
    }
    if (scene && scene->motion) {
        play_motion_start(scene, sink);
    } else if (scene && scene_play(scene, size % 2 ? PLAY_AS_RECORDED : PLAY_FREELY)) {
        require_finite_results(scene);
        scene_write(scene, sink);
    }
    scene_free(scene);
    return 0;
}
