/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>

#include "acphys.h"

/* A place in the core that reports when it is passed. No text is NULL. */
typedef struct {
    const char *kind; /* "entry", "if", "loop", "case" or "ternary" */
    const char *id; /* of a branch: the same in every build that has it */
    const char *retail, *function; /* retail's name for the function around it, and ours */
    const char *condition, *row; /* of a branch */
    const char *document;
    unsigned line, retail_line;
    uint64_t address;
    bool is_host;
    const char *const *results; /* names of an entry's return values, ending with NULL; or NULL */
} Site;

typedef enum {
    EVENT_ENTER, /* these three name an entry */
    EVENT_RETURN, /* with the value; only from a function that returns an enum or a bool */
    EVENT_LEAVE,
    EVENT_BRANCH /* names a branch, with its outcome */
} EventKind;

typedef void Listener(void *user, EventKind kind, unsigned site, int value);

typedef struct {
    bool (*entry)(unsigned number, Site *site); /* false past the last */
    bool (*branch)(unsigned number, Site *site);
    void (*listen)(Listener *listener, void *user); /* on this thread; NULL to stop */
} Probes;

/* One copy of the core: the functions of acphys.h that a scene needs. */
typedef struct {
    acp_status (*world_create)(const acp_host *, acp_world **);
    void (*world_destroy)(acp_world *);
    const char *(*world_error)(const acp_world *);
    acp_status (*landblock_add)(acp_world *, const acp_landblock_def *);
    acp_status (*shape_create)(acp_world *, const acp_shape_def *, acp_shape *);
    acp_status (*cell_add)(acp_world *, const acp_cell_def *);
    acp_status (*building_add)(acp_world *, const acp_building_def *);
    acp_status (*body_create)(acp_world *, const acp_body_def *, acp_body *);
    acp_status (*body_destroy)(acp_world *, acp_body);
    acp_status (*body_put)(acp_world *, acp_body, const acp_position *);
    acp_status (*get_state)(acp_world *, acp_body, acp_state *);
    acp_status (*set_state)(acp_world *, acp_body, const acp_state *);
    acp_status (*set_velocity)(acp_world *, acp_body, const acp_vec3 *);
    acp_status (*place)(acp_world *, acp_body, const acp_placement *, acp_result *);
    acp_status (*move)(acp_world *, acp_body, const acp_vec3 *, acp_result *);
    acp_status (*tick)(acp_world *, acp_body, float, const acp_frame *, acp_result *);
    acp_status (*sweep)(acp_world *, acp_body, const acp_position *, const acp_sphere *,
        const acp_vec3 *, acp_result *);
    const Probes *probes; /* NULL in the plain core */
} Engine;

/* An engine's initialiser, for the copy of the core that the file is linked with. */
#define ENGINE_FUNCTIONS \
    acp_world_create, acp_world_destroy, acp_world_error, acp_landblock_add, acp_shape_create, \
        acp_cell_add, acp_building_add, acp_body_create, acp_body_destroy, acp_body_put, \
        acp_body_get_state, acp_body_set_state, acp_body_set_velocity, acp_body_place, \
        acp_body_move, acp_body_tick, acp_camera_sweep

extern const Engine plain_engine;

/* The instrumented core, or NULL if this program was linked without it. */
const Engine *instrumented_engine(void);
