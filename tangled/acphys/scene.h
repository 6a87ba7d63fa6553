/* Generated from spec/tools/10-scenes.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "acphys.h"
#include "source.h"

/* A mover between two steps. What its flags do not call for is zero. */
typedef struct {
    acp_position position;
    acp_vec3 velocity;
    uint32_t transient; /* ACP_CONTACT and so on */
    uint32_t flags; /* ACP_GRAVITY and so on */
    acp_plane contact_plane;
    uint32_t contact_cell;
    acp_vec3 sliding_normal;
} SceneState;

/* The retail functions whose calls a scene counts. */
typedef enum {
    CALL_TRANSITIONAL_INSERT,
    CALL_STEP_DOWN,
    CALL_STEP_UP,
    CALL_EDGE_SLIDE,
    CALL_CLIFF_SLIDE,
    CALL_PRECIPICE_SLIDE,
    CALL_VALIDATE_WALKABLE,
    CALL_SLIDE_SPHERE,
    CALL_KINDS
} SceneCall;

/* How a step ended. */
typedef struct {
    bool ok;
    SceneState state;
    bool has_normal;
    acp_vec3 normal; /* of the collision */
    const uint32_t *hits; /* the ids of the objects met */
    uint32_t hit_count;
    uint32_t counted; /* bit n is set if calls[n] is known */
    uint32_t calls[CALL_KINDS];
} SceneResult;

typedef enum {
    ACTION_PLACE,
    ACTION_MOVE,
    ACTION_TICK,
    ACTION_VIEW
} SceneAction;

/* One action, what it should do, and once played what it did. */
typedef struct {
    SceneAction action;
    bool has_velocity, has_walk, has_expected;
    bool fragile; /* rounding alone can change its outcome */
    float seconds; /* of a tick */
    acp_vec3 offset; /* of a move or a view */
    acp_vec3 velocity; /* set before a tick */
    acp_frame walk; /* a tick's root motion */
    unsigned line; /* in the file */
    SceneResult expected, actual;
} SceneStep;

/* One mover's way through the world as it was loaded. */
typedef struct {
    const char *name;
    acp_body_def mover;
    SceneState start;
    SceneStep *steps;
    uint32_t step_count;
} SceneRun;

typedef struct {
    const char *name;
    acp_shape_def def;
    bool is_bare; /* its tree is to be built */
} SceneShape;

typedef struct {
    acp_body_def def;
    acp_position position;
} SceneObject;

/* In these definitions, `shape` is an index into `shapes` and not a handle. */
typedef struct {
    acp_landblock_def *landblocks;
    SceneShape *shapes;
    acp_cell_def *cells;
    acp_building_def *buildings;
    SceneObject *objects;
    uint32_t landblock_count, shape_count, cell_count, building_count, object_count;
} SceneWorld;

typedef struct {
    Source source;
    const char *name;
    SceneWorld world;
    SceneRun *runs; /* of format 1; a scene of format 2 has none of these */
    uint32_t run_count;
    struct MotionScene *motion; /* the rest of a scene of format 2, or NULL */
    void **blocks; /* all the memory that the above point to */
    size_t block_count;
} Scene;

/* Read a scene. On failure, say why on `diagnostics` and return NULL. */
Scene *scene_load(const char *path, FILE *diagnostics);
Scene *scene_parse(const char *path, const char *bytes, size_t size, FILE *diagnostics);
void scene_free(Scene *scene);

/* How to play: any of these, or'ed. */
enum {
    PLAY_FREELY = 0,
    PLAY_AS_RECORDED = 1,
    PLAY_COUNTING_CALLS = 2 /* if the instrumented core is linked in */
};

/* Fill in every step's `actual`. False, with a diagnostic, if the library refuses something. */
bool scene_play(Scene *scene, unsigned how);

/* Print the scene with each step's `actual` as its "expect". */
void scene_write(Scene *scene, FILE *out);

/* The run with this name or, failing that, this number; NULL if there is none. */
SceneRun *scene_find_run(const Scene *scene, const char *name);

/* For scenes of either format. A run that is not found has the number of the count. */
uint32_t scene_run_count(const Scene *scene);
uint32_t scene_run_number(const Scene *scene, const char *name);
const char *scene_run_name(const Scene *scene, uint32_t run);
uint32_t scene_step_count(const Scene *scene, uint32_t run);

/* Zeroed memory that lasts as long as the scene. */
void *scene_allocate(Scene *scene, size_t count, size_t size);
