/* Generated from spec/tools/35-scenes-in-tests.nw; edit that file, not this one. */
#pragma once

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "judge.h"
#include "scene.h"

/* The mover of most scenes: a player character. */
#define HUMAN \
    "{'spheres': [[0, 0, 0.475, 0.48], [0, 0, 1.35, 0.48]], 'step_up': 0.6, 'step_down': 1.5," \
    " 'state': ['gravity', 'edge_slide', 'report_collisions'], 'player': true}"

static inline Scene *played(Scene *scene, unsigned how)
{
    if (!scene || !scene_play(scene, how))
        abort();
    return scene;
}

/* A scene file, played as `how` says: PLAY_FREELY, or PLAY_AS_RECORDED and so on. */
static inline Scene *play_file(const char *path, unsigned how)
{
    return played(scene_load(path, stderr), how);
}

/* Read a scene written with ' for ". */
static inline Scene *parse_inline(const char *text, FILE *diagnostics)
{
    const size_t size = strlen(text);
    char *json = calloc(size + 1, 1);
    for (size_t i = 0; json && i < size; i++)
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    Scene *scene = json ? scene_parse("inline", json, size, diagnostics) : NULL;
    free(json);
    return scene;
}

/* A scene of one run, played freely. Each part is JSON with ' for ". */
static inline Scene *play_inline(const char *world, const char *mover, const char *start,
    const char *steps)
{
    json_t *text = json_sprintf("{'name': 'inline', 'world': %s,\n"
                                "'runs': [{'name': 'inline', 'mover': %s,\n'start': "
                                "%s,\n'steps': %s}]}",
        world, mover, start, steps);
    Scene *scene = parse_inline(json_string_value(text), stderr);
    json_decref(text);
    return played(scene, PLAY_FREELY | PLAY_COUNTING_CALLS);
}

/* A run by name or number. */
static inline const SceneRun *run_of(const Scene *scene, const char *name)
{
    const SceneRun *run = scene_find_run(scene, name);
    if (!run)
        abort();
    return run;
}

/* Assert that a step did what the scene expects of it. */
static inline void assert_step_agrees(const SceneRun *run, uint32_t index)
{
    if (index >= run->step_count || !run->steps[index].has_expected)
        abort();
    const Verdict verdict = judge_result(&run->steps[index].expected, &run->steps[index].actual);
    for (unsigned field = 0; verdict.wrong && field < FIELD_COUNT; field++)
        ck_assert_msg(!(verdict.wrong & (1U << field)), "run \"%s\", step %u: wrong %s (%g m apart)",
            run->name, index, field_names[field], verdict.shift);
}

/* A run's calls of one function. It must have been played with the instrumented core linked in. */
static inline uint32_t calls_in_run(const SceneRun *run, SceneCall call)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < run->step_count; i++) {
        if (!run->steps[i].actual.counted)
            abort();
        total += run->steps[i].actual.calls[call];
    }
    return total;
}
