/* Generated from spec/tools/35-scenes-in-tests.nw; edit that file, not this one. */
#pragma once

#include "referee.h"
#include "scenes.h"
#include "troupe.h"

static inline Scene *load_story(const char *name)
{
    char path[200];
    snprintf(path, sizeof path, "tests/scenes/motion/stories/%s.json", name);
    return scene_load(path, stderr);
}

static inline Scene *play_story(const char *name)
{
    return played(load_story(name), PLAY_FREELY);
}

/* A motion run by name or number. */
static inline MotionRun *motion_run_of(const Scene *scene, const char *name)
{
    const uint32_t number = scene ? scene_run_number(scene, name) : 0;
    if (!scene || !scene->motion || number == scene->motion->run_count)
        abort();
    return &scene->motion->runs[number];
}

/* A key of the body with this id after a step (-1 is the entry). KEY_CODE and KEY_VALUES are the
   step's own, whatever the id. */
static inline SceneValue value_at(const Scene *scene, const char *run_name, int index, uint32_t id,
    SceneKey key)
{
    const MotionRun *run = motion_run_of(scene, run_name);
    const uint32_t record = key >= KEY_CODE ? run->body_count : motion_find_body(run, id);
    if (index < -1 || index >= (int)run->step_count || (key < KEY_CODE && record == run->body_count))
        abort();
    for (int s = index; s >= (is_fleeting(key) ? index : -1); s--) {
        const SceneOutcome *outcome = &run->steps[s].actual;
        for (const SceneChange *c = outcome->changes; c < outcome->changes + outcome->count; c++) {
            if (c->record == record && c->key == key)
                return c->value.count ? c->value : key_spellings[key].usual;
        }
    }
    return key_spellings[key].usual;
}

/* One of a key's numbers, which must be there. */
static inline double number_at(const Scene *scene, const char *run, int step, uint32_t id,
    SceneKey key, uint32_t index)
{
    const SceneValue value = value_at(scene, run, step, id, key);
    ck_assert_msg(index < value.count, "run \"%s\", step %d: no %s", run, step, key_spellings[key].name);
    return value.numbers[index];
}

/* Assert that each firm step of a played run agrees with the scene on these keys. */
static inline void assert_motion_run_agrees(const MotionRun *run, uint32_t keys)
{
    Referee referee = referee_open(run, (Omissions){~keys, 0});
    for (const MotionStep *step = run->entry; step < run->steps + run->step_count && !step->fragile; step++) {
        const MotionVerdict verdict = referee_judge(&referee, &step->expected, &step->actual);
        for (SceneKey key = KEY_CELL; verdict.wrong && key < KEY_COUNT; key++)
            ck_assert_msg(!(verdict.wrong & 1U << key), "run \"%s\", %s: wrong %s (%g m apart)", run->name,
                motion_step_name(run, step).text, key_spellings[key].name, verdict.shift);
    }
    referee_close(&referee);
}

/* Play one run of a scene, assert that it agrees on every key, and free the scene. */
static inline void assert_loaded_run_agrees(Scene *scene, const char *name)
{
    MotionRun *run = motion_run_of(scene, name);
    if (!run->entry->has_expected || !motion_play_run(scene, run, &plain_engine))
        abort();
    assert_motion_run_agrees(run, ALL_KEYS);
    scene_free(scene);
}

static inline void assert_story_agrees(const char *story, const char *run)
{
    assert_loaded_run_agrees(load_story(story), run);
}

/* The same for any file, such as "tests/scenes/motion/random/keys-0.json". */
static inline void assert_file_run_agrees(const char *path, const char *run)
{
    assert_loaded_run_agrees(scene_load(path, stderr), run);
}
