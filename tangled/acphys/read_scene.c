/* Generated from spec/tools/16-reading-scenes.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "cursor.h"
#include "motion_reader.h"
#include "vocabulary.h"

#define STATE_KEYS "cell origin rotation velocity transient contact_plane contact_cell sliding_normal state"

static SceneState read_state(Source *source, const Place *place, uint32_t mover_flags)
{
    SceneState state = {.position = read_position(source, place, "cell"), .flags = mover_flags};
    if (has_key(place, "velocity"))
        state.velocity = read_vector(source, AT(place, "velocity"));
    if (has_key(place, "state"))
        state.flags = get_flags(source, AT(place, "state"), state_flags);
    if (has_key(place, "transient"))
        state.transient = get_flags(source, AT(place, "transient"), transient_flags);
    if (state.transient & ACP_CONTACT) {
        state.contact_plane = read_plane(source, AT(place, "contact_plane"));
        if (has_key(place, "contact_cell"))
            state.contact_cell = get_cell_id(source, AT(place, "contact_cell"));
    }
    if (state.transient & ACP_SLIDING)
        state.sliding_normal = read_vector(source, AT(place, "sliding_normal"));
    return state;
}

static void read_calls(Source *source, const Place *place, SceneResult *result)
{
    require_object(source, place,
        "transitional_insert step_down step_up edge_slide cliff_slide precipice_slide "
        "validate_walkable slide_sphere");
    for (unsigned call = 0; call < CALL_KINDS; call++) {
        const Place *count = AT(place, counted_functions[call].name);
        if (count->json) {
            result->calls[call] = (uint32_t)get_integer(source, count, 0, UINT32_MAX);
            result->counted |= 1U << call;
        }
    }
}

SceneResult read_result(Scene *scene, const Place *place, uint32_t mover_flags)
{
    Source *source = &scene->source;
    if (require_object(source, place, "ok " STATE_KEYS " collision_normal hit calls") &&
        !has_key(place, "ok"))
        source_error(source, AT(place, "ok"), "scene-missing", "missing; expected true or false");
    SceneResult result = {.ok = get_switch(source, AT(place, "ok"))};
    result.state = read_state(source, place, mover_flags);
    result.has_normal = has_key(place, "collision_normal");
    if (result.has_normal)
        result.normal = read_vector(source, AT(place, "collision_normal"));
    const Place *hit = AT(place, "hit");
    result.hit_count = optional_list(source, hit);
    uint32_t *hits = result.hit_count ? scene_allocate(scene, result.hit_count, sizeof *hits) : NULL;
    for (uint32_t i = 0; i < result.hit_count; i++)
        hits[i] = (uint32_t)get_integer(source, ITEM(hit, i), 0, UINT32_MAX);
    result.hits = hits;
    if (has_key(place, "calls"))
        read_calls(source, AT(place, "calls"), &result);
    return result;
}

/* The step's one action; false if it has none or several. */
static bool read_action(Source *source, const Place *place, SceneAction *action)
{
    unsigned count = 0;
    for (SceneAction candidate = ACTION_PLACE; candidate <= ACTION_VIEW; candidate++) {
        const json_t *json = AT(place, action_names[candidate])->json;
        if (json && !json_is_false(json)) {
            *action = candidate;
            count++;
        }
    }
    if (count != 1)
        source_error(source, place, "scene-value",
            "a step has exactly one of place, move, tick and view; this has %u", count);
    return count == 1;
}

static void read_step(Scene *scene, const Place *place, uint32_t mover_flags, SceneStep *step)
{
    Source *source = &scene->source;
    if (!require_object(source, place, "tick walk expect move place view velocity fragile") ||
        !read_action(source, place, &step->action))
        return;
    const Place *action = AT(place, action_names[step->action]);
    if (step->action == ACTION_PLACE)
        get_switch(source, action);
    else if (step->action == ACTION_TICK)
        step->seconds = get_float(source, action);
    else
        step->offset = read_vector(source, action);
    const Place *velocity = AT(place, "velocity"), *walk = AT(place, "walk");
    step->has_velocity = velocity->json != NULL;
    step->has_walk = walk->json != NULL;
    if (step->has_velocity)
        step->velocity = read_vector(source, velocity);
    if (step->has_walk)
        step->walk = (acp_frame){read_vector(source, walk), {.w = 1}};
    if (step->action != ACTION_TICK && (step->has_velocity || step->has_walk))
        source_error(source, step->has_walk ? walk : velocity, "scene-value", "only a tick takes this");
    step->fragile = get_switch(source, AT(place, "fragile"));
    const Place *expect = AT(place, "expect");
    step->has_expected = expect->json != NULL;
    if (step->has_expected)
        step->expected = read_result(scene, expect, mover_flags);
}

static acp_body_def read_mover(Scene *scene, const Place *place)
{
    Source *source = &scene->source;
    require_object(source, place,
        "spheres step_up step_down scale state player creature friction elasticity");
    acp_body_def mover = read_body(scene, place, 0);
    mover.traits |= ACP_WEENIE | ACP_ANIMATED;
    mover.step_up = get_float(source, AT(place, "step_up"));
    mover.step_down = get_float(source, AT(place, "step_down"));
    if (has_key(place, "friction"))
        mover.friction = get_float(source, AT(place, "friction"));
    if (has_key(place, "elasticity"))
        mover.elasticity = get_float(source, AT(place, "elasticity"));
    if (json_is_object(place->json) && (mover.sphere_count < 1 || mover.sphere_count > 2))
        source_error(source, AT(place, "spheres"), "scene-value",
            "a mover has one or two spheres, not %u", mover.sphere_count);
    return mover;
}

static SceneRun read_run(Scene *scene, const Place *place)
{
    Source *source = &scene->source;
    require_object(source, place, "name about mover start steps");
    SceneRun run = {.name = get_text(source, AT(place, "name"))};
    run.mover = read_mover(scene, AT(place, "mover"));
    require_object(source, AT(place, "start"), STATE_KEYS);
    run.start = read_state(source, AT(place, "start"), run.mover.flags);
    const Place *steps = AT(place, "steps");
    run.step_count = require_list(source, steps);
    run.steps = scene_allocate(scene, run.step_count, sizeof *run.steps);
    for (uint32_t i = 0; i < run.step_count; i++)
        read_step(scene, ITEM(steps, i), run.mover.flags, &run.steps[i]);
    return run;
}

static void number_lines(Scene *scene, const Place *runs)
{
    Cursor at_run = cursor_at(&scene->source, runs);
    cursor_enter_list(&at_run);
    for (uint32_t r = 0; r < scene->run_count; r++, cursor_next(&at_run)) {
        Cursor at_step = at_run;
        if (cursor_enter_key(&at_step, "steps"))
            cursor_enter_list(&at_step);
        for (uint32_t s = 0; s < scene->runs[r].step_count; s++, cursor_next(&at_step))
            scene->runs[r].steps[s].line = at_step.line;
    }
}

/* The format's number, or 0 if this release does not know it. */
static int read_format(Source *source, const Place *root)
{
    static const char family[] = "acphys-scene/";
    const Place *place = AT(root, "format");
    const char *format = place->json ? get_text(source, place) : SCENE_FORMAT;
    if (strcmp(format, MOTION_FORMAT) == 0)
        return 2;
    if (source->errors == 0 && strcmp(format, SCENE_FORMAT) != 0) {
        const bool is_newer = strncmp(format, family, strlen(family)) == 0 &&
            strtol(format + strlen(family), NULL, 10) > 2;
        source_error(source, place, "scene-format", "this release reads \"%s\" and \"%s\", not \"%.40s\"%s",
            SCENE_FORMAT, MOTION_FORMAT, format, is_newer ? "; upgrade acphys" : "");
    }
    return source->errors == 0 ? 1 : 0;
}

static void read_document(Scene *scene)
{
    Source *source = &scene->source;
    const Place root = place_of_root(source);
    const int format = require_object(source, &root, NULL) ? read_format(source, &root) : 0;
    if (format == 0)
        return;
    require_object(source, &root,
        format == 1 ? "format name about world runs"
                    : "format name about world commands animations tables setups runs lacks");
    scene->name = get_text(source, AT(&root, "name"));
    read_world(scene, AT(&root, "world"));
    if (format == 2) {
        read_motion(scene, &root);
        return;
    }
    const Place *runs = AT(&root, "runs");
    scene->run_count = require_list(source, runs);
    scene->runs = scene_allocate(scene, scene->run_count, sizeof *scene->runs);
    for (uint32_t i = 0; i < scene->run_count; i++)
        scene->runs[i] = read_run(scene, ITEM(runs, i));
    if (source->errors == 0)
        number_lines(scene, runs);
}

/* Finish a scene whose source has been opened, or free it. */
static Scene *read_or_free(Scene *scene)
{
    if (scene->source.errors == 0)
        read_document(scene);
    if (scene->source.errors == 0)
        return scene;
    scene_free(scene);
    return NULL;
}

Scene *scene_load(const char *path, FILE *diagnostics)
{
    Scene *scene = allocate_zeroed(1, sizeof *scene);
    source_open(&scene->source, path, diagnostics);
    return read_or_free(scene);
}

Scene *scene_parse(const char *path, const char *bytes, size_t size, FILE *diagnostics)
{
    Scene *scene = allocate_zeroed(1, sizeof *scene);
    source_parse(&scene->source, path, bytes, size, diagnostics);
    return read_or_free(scene);
}
