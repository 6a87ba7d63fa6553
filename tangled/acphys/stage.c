/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#include "stage.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "reader.h"
#include "vocabulary.h"

void report_refusal(Scene *scene, acp_status status, const char *reason, const Place *place)
{
    source_error(&scene->source, place, status == ACP_ERROR_LIMIT ? "scene-limit" : "scene-refused",
        "%s", reason);
}

static bool accepted(const Stage *stage, acp_status status, const Place *place)
{
    if (status != ACP_OK)
        report_refusal(stage->scene, status, stage->engine->acp_world_error(stage->world), place);
    return status == ACP_OK;
}

/* Report a refusal at a key of the run in hand, or if `step` is given at that step. */
static bool refused_in_run(const Stage *stage, acp_status status, const char *key,
    const SceneStep *step)
{
    const Place root = place_of_root(&stage->scene->source);
    const Place *place = AT(ITEM(AT(&root, "runs"), (size_t)(stage->run - stage->scene->runs)), key);
    return accepted(stage, status, step ? ITEM(place, (size_t)(step - stage->run->steps)) : place);
}

acp_status stage_create_body(const Stage *stage, const acp_body_def *given, acp_body *body)
{
    acp_body_def def = *given;
    acp_part *parts = allocate_zeroed(def.part_count, sizeof *parts);
    for (uint32_t i = 0; i < def.part_count; i++) {
        parts[i] = def.parts[i];
        parts[i].shape = stage->shapes[parts[i].shape];
    }
    def.parts = parts;
    const acp_status status = stage->engine->acp_body_create(stage->world, &def, body);
    free(parts);
    return status;
}

static acp_status add_object(const Stage *stage, const SceneObject *object)
{
    acp_body body = 0;
    const acp_status status = stage_create_body(stage, &object->def, &body);
    return status != ACP_OK ? status : stage->engine->acp_body_put(stage->world, body, &object->position);
}

bool stage_open(Stage *stage, Scene *scene, const Engine *engine, const acp_host *host)
{
    const SceneWorld *plan = &scene->world;
    *stage = (Stage){.scene = scene, .engine = engine};
    stage->shapes = allocate_zeroed(plan->shape_count, sizeof *stage->shapes);
    engine->acp_world_create(host, &stage->world);
    acp_world *world = must_have(stage->world);
    const Place root = place_of_root(&scene->source), *place = AT(&root, "world");
    bool ok = true;
    for (uint32_t i = 0; i < plan->shape_count; i++) {
        const SceneShape *shape = &plan->shapes[i];
        const acp_status status =
            (shape->is_bare ? engine->acp_shape_build : engine->acp_shape_create)(world, &shape->def, &stage->shapes[i]);
        ok &= accepted(stage, status, AT(AT(place, "shapes"), shape->name));
    }
    for (uint32_t i = 0; i < plan->landblock_count; i++)
        ok &= accepted(stage, engine->acp_landblock_add(world, &plan->landblocks[i]),
            ITEM(AT(place, "landblocks"), i));
    if (!ok)
        return false; /* what stands on these would only be refused in turn */
    for (uint32_t i = 0; i < plan->cell_count; i++) {
        acp_cell_def cell = plan->cells[i];
        cell.shape = stage->shapes[cell.shape];
        ok &= accepted(stage, engine->acp_cell_add(world, &cell), ITEM(AT(place, "cells"), i));
    }
    for (uint32_t i = 0; i < plan->building_count; i++) {
        acp_building_def building = plan->buildings[i];
        building.shape = stage->shapes[building.shape];
        ok &= accepted(stage, engine->acp_building_add(world, &building), ITEM(AT(place, "buildings"), i));
    }
    for (uint32_t i = 0; i < plan->object_count; i++)
        ok &= accepted(stage, add_object(stage, &plan->objects[i]), ITEM(AT(place, "objects"), i));
    return ok;
}

void stage_close(Stage *stage)
{
    stage->engine->acp_world_destroy(stage->world);
    free(stage->shapes);
}

static acp_status restore(const Stage *stage, const SceneState *from)
{
    const acp_state state = {
        .position = from->position,
        .velocity = from->velocity,
        .contact_plane = from->contact_plane,
        .contact_cell = from->contact_cell,
        .sliding_normal = from->sliding_normal,
        .flags = from->flags,
        .transient = from->transient | ACP_ACTIVE,
        .presence = ACP_PRESENT,
    };
    return stage->engine->acp_body_set_state(stage->world, stage->mover, &state);
}

static SceneState observe(const Stage *stage)
{
    acp_state state = {0};
    stage->engine->acp_body_get_state(stage->world, stage->mover, &state);
    SceneState seen = {.position = state.position, .velocity = state.velocity, .flags = state.flags};
    seen.transient = state.transient & ~(uint32_t)(ACP_ACTIVE | ACP_CHECK_ETHEREAL);
    if (state.transient & ACP_CONTACT) {
        seen.contact_plane = state.contact_plane;
        seen.contact_cell = state.contact_cell;
    }
    if (state.transient & ACP_SLIDING)
        seen.sliding_normal = state.sliding_normal;
    return seen;
}

bool stage_enter(Stage *stage, const SceneRun *run)
{
    if (stage->mover)
        stage->engine->acp_body_destroy(stage->world, stage->mover);
    stage->mover = 0;
    stage->run = run;
    acp_status status = stage->engine->acp_body_create(stage->world, &run->mover, &stage->mover);
    if (status != ACP_OK)
        return refused_in_run(stage, status, "mover", NULL);
    status = restore(stage, &run->start);
    return status == ACP_OK || refused_in_run(stage, status, "start", NULL);
}

/* Carry out a step's action on the mover, which stands at `position`. */
static inline acp_status act(const Stage *stage, const SceneStep *step, const acp_position *position,
    acp_result *result)
{
    const Engine *engine = stage->engine;
    acp_world *world = stage->world;
    if (step->action == ACTION_TICK) {
        const acp_status status = step->has_velocity
            ? engine->acp_body_set_velocity(world, stage->mover, &step->velocity)
            : ACP_OK;
        if (status != ACP_OK)
            return status;
        return engine->acp_body_tick(world, stage->mover, step->seconds, step->has_walk ? &step->walk : NULL,
            result);
    }
    if (step->action == ACTION_MOVE)
        return engine->acp_body_move(world, stage->mover, &step->offset, result);
    if (step->action == ACTION_VIEW)
        return engine->acp_camera_sweep(world, stage->mover, NULL, NULL, &step->offset, result);
    const acp_placement placement = {.position = *position, .flags = ACP_PLACE_SLIDE};
    return engine->acp_body_place(world, stage->mover, &placement, result);
}

static SceneResult result_of(const Stage *stage, const SceneStep *step, const acp_result *outcome)
{
    SceneResult result = {.ok = outcome->outcome == ACP_DONE, .state = observe(stage)};
    if (step->action == ACTION_VIEW)
        result.state.position = outcome->position;
    if (result.ok && outcome->has_normal) {
        result.has_normal = true;
        result.normal = outcome->normal;
    }
    if (result.ok && outcome->hit_count > 0) {
        uint32_t *hits = scene_allocate(stage->scene, outcome->hit_count, sizeof *hits);
        result.hits = memcpy(hits, outcome->hits, outcome->hit_count * sizeof *hits);
        result.hit_count = outcome->hit_count;
    }
    return result;
}

bool stage_play(Stage *stage, const SceneStep *step, const SceneState *from, SceneResult *result,
    Listener *listener, void *user)
{
    acp_result outcome;
    acp_status status = restore(stage, from);
    if (status != ACP_OK)
        return refused_in_run(stage, status, "steps", step > stage->run->steps ? step - 1 : step);
    if (listener)
        stage->engine->probes->listen(listener, user);
    status = act(stage, step, &from->position, &outcome);
    if (listener)
        stage->engine->probes->listen(NULL, NULL);
    if (status != ACP_OK)
        return refused_in_run(stage, status, "steps", step);
    *result = result_of(stage, step, &outcome);
    return true;
}

SceneState state_after(const SceneStep *step, const SceneState *before, unsigned how)
{
    if (step->action == ACTION_VIEW)
        return *before;
    return how & PLAY_AS_RECORDED && step->has_expected ? step->expected.state : step->actual.state;
}

bool stage_play_through(Stage *stage, acp_position *end)
{
    const SceneRun *run = stage->run;
    acp_result body = {.position = run->start.position}, camera;
    for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
        acp_status status =
            act(stage, step, &body.position, step->action == ACTION_VIEW ? &camera : &body);
        if (status == ACP_OK && body.outcome == ACP_NO_CELL) {
            const SceneState lost = observe(stage);
            status = restore(stage, &lost);
        }
        if (status != ACP_OK)
            return refused_in_run(stage, status, "steps", step);
    }
    *end = body.position;
    return true;
}
