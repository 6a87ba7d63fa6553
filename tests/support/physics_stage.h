/* Generated from spec/physics/88-test-stage.nw; edit that file, not this one. */
#pragma once

#include "shapes.h"
#include "world.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#define STAGE_BLOCK 0xA9B40000u
#define TICK (1.0f / 30)
#define UPRIGHT ((acp_quat){1, 0, 0, 0})

static struct {
    acp_world *world;
    int events[ACP_EVENT_LEFT_GROUND + 1], slices;
    acp_event last_event;
    float last_slice;
    void (*on_event)(void);
} stage;

static inline void must(acp_status status)
{
    if (status != ACP_OK)
        abort();
}

static inline void stage_hears(void *user, const acp_event *event)
{
    (void)user;
    stage.events[event->kind]++;
    stage.last_event = *event;
    if (stage.on_event)
        stage.on_event();
}

static inline void stage_animates(void *user, acp_body body, float seconds, acp_frame *motion)
{
    (void)user;
    (void)body;
    stage.slices++;
    stage.last_slice = motion->origin.y = seconds;
}

/* Slopes are metres of rise for each metre east. */
static inline void add_land(uint32_t block, float west_slope, float east_slope)
{
    acp_landblock_def land = {.id = block};
    for (int i = 0; i < 81; i++) {
        const int east = 24 * (i / 9 - 4);
        land.heights[i] = 20 + (float)east * (east < 0 ? west_slope : east_slope);
    }
    must(acp_landblock_add(stage.world, &land));
}

static inline void set_stage(float west_slope, float east_slope)
{
    acp_world_destroy(stage.world);
    memset(&stage, 0, sizeof stage);
    must(acp_world_create(&(acp_host){.on_event = stage_hears, .root_motion = stage_animates}, &stage.world));
    add_land(STAGE_BLOCK, west_slope, east_slope);
}

static inline acp_position spot(float x, float y, float z)
{
    return (acp_position){STAGE_BLOCK + (uint32_t)(x / 24) * 8 + (uint32_t)(y / 24) + 1, {x, y, z}, UPRIGHT};
}

static inline acp_body_def person(uint32_t more_flags)
{
    static const acp_sphere spheres[] = {{{0, 0, 0.48f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}};
    acp_body_def def;
    acp_body_defaults(&def);
    def.spheres = spheres;
    def.sphere_count = 2;
    def.step_up = 0.6f;
    def.step_down = 1.5f;
    def.id = 100;
    def.flags = ACP_GRAVITY | ACP_EDGE_SLIDE | ACP_REPORT_COLLISIONS | more_flags;
    def.traits = ACP_PLAYER | ACP_ANIMATED;
    return def;
}

static inline acp_body create(acp_body_def def)
{
    acp_body body = 0;
    must(acp_body_create(stage.world, &def, &body));
    return body;
}

static inline acp_result place(acp_body body, acp_position position, uint32_t flags)
{
    acp_result result;
    must(acp_body_place(stage.world, body, &(acp_placement){.position = position, .flags = flags}, &result));
    return result;
}

/* Creates a body and sets it down. */
static inline acp_body spawn(acp_body_def def, float x, float y, float z)
{
    const acp_body body = create(def);
    if (place(body, spot(x, y, z), ACP_PLACE_SLIDE).outcome != ACP_DONE)
        abort();
    return body;
}

/* A sphere that is put where it is, and that the game knows. */
static inline acp_body ball(uint32_t id, uint32_t flags, acp_position center, float radius)
{
    const acp_sphere sphere = {{0, 0, 0}, radius};
    const acp_body body = create((acp_body_def){.spheres = &sphere, .sphere_count = 1, .id = id, .flags = flags, .traits = ACP_WEENIE, .scale = 1});
    must(acp_body_put(stage.world, body, &center));
    return body;
}

static inline acp_shape crate_shape(acp_vec3 size)
{
    static const uint32_t corners[] = {4, 5, 7, 6, 0, 2, 3, 1, 1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4};
    static const uint32_t faces[] = {0, 1, 2, 3, 4, 5};
    static const acp_polygon polygons[] = {{0, 4}, {4, 4}, {8, 4}, {12, 4}, {16, 4}, {20, 4}};
    const acp_plane planes[] = {{{0, 0, 1}, -size.z}, {{0, 0, -1}, 0}, {{1, 0, 0}, -size.x},
        {{-1, 0, 0}, 0}, {{0, 1, 0}, -size.y}, {{0, -1, 0}, 0}};
    const acp_sphere bounds = {vec_times(size, 0.5f), (size.x + size.y + size.z) / 2};
    acp_vec3 vertices[8];
    for (int i = 0; i < 8; i++)
        vertices[i] = (acp_vec3){i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0};
    acp_node nodes[13];
    for (int32_t i = 0; i < 6; i++) {
        nodes[i] = (acp_node){bounds, planes[i], 7 + i, i + 1, 0, 0, 0};
        nodes[7 + i] = (acp_node){.positive = -1, .negative = -1};
    }
    nodes[6] = (acp_node){.bounds = bounds, .positive = -1, .negative = -1, .solid = 1, .count = 6};
    const acp_shape_def def = {vertices, corners, polygons, faces, nodes, 8, 24, 6, 6, 13, bounds};
    acp_shape shape = 0;
    must(acp_shape_create(stage.world, &def, &shape));
    return shape;
}

/* A box with its lowest south-west corner at `corner`. */
static inline acp_body crate(uint32_t flags, acp_position corner, acp_vec3 size)
{
    const acp_part part = {crate_shape(size), {{0, 0, 0}, UPRIGHT}, 0, 1};
    const acp_body body = create((acp_body_def){.parts = &part, .part_count = 1, .id = 50, .flags = flags, .scale = 1});
    must(acp_body_put(stage.world, body, &corner));
    return body;
}

static inline acp_state state_of(acp_body body)
{
    acp_state state;
    must(acp_body_get_state(stage.world, body, &state));
    return state;
}

static inline acp_vec3 origin_of(acp_body body)
{
    return state_of(body).position.origin;
}

static inline acp_result push(acp_body body, float x, float y, float z)
{
    acp_result result;
    must(acp_body_move(stage.world, body, &(acp_vec3){x, y, z}, &result));
    return result;
}

static inline void launch(acp_body body, float x, float y, float z)
{
    must(acp_body_set_velocity(stage.world, body, &(acp_vec3){x, y, z}));
}

/* Runs ticks of 1/30 s, each with this root motion. */
static inline acp_result walk(acp_body body, int ticks, float x, float y)
{
    acp_result result = {0};
    for (int i = 0; i < ticks; i++)
        must(acp_body_tick(stage.world, body, TICK, &(acp_frame){{x, y, 0}, UPRIGHT}, &result));
    return result;
}

static inline Transition *transition_of(acp_body body)
{
    push(body, 0, 0, 0);
    return &stage.world->transition;
}
