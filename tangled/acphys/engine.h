/* Generated from spec/tools/20-stage.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>

#include "acphys_motion.h"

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

/* The candidate of the transition in hand. A normal that it lacks is zero. */
typedef struct {
    uint32_t cell;
    acp_vec3 origin, contact_normal, collision_normal;
} Glimpse;

typedef struct {
    bool (*entry)(unsigned number, Site *site); /* false past the last */
    bool (*branch)(unsigned number, Site *site);
    void (*listen)(Listener *listener, void *user); /* on this thread; NULL to stop */
    Glimpse (*glimpse)(const acp_world *world);
} Probes;

/* clang-format off */
#define ENGINE_CALLS(X) \
    X(acp_world_create) X(acp_world_destroy) X(acp_world_error) X(acp_world_set_clock) \
    X(acp_world_set_focus) X(acp_landblock_add) X(acp_shape_create) X(acp_shape_build) X(acp_cell_add) \
    X(acp_building_add) X(acp_body_create) X(acp_body_destroy) X(acp_body_put) \
    X(acp_body_get_state) X(acp_body_set_state) X(acp_body_set_velocity) X(acp_body_set_spin) \
    X(acp_body_set_size) X(acp_body_place) X(acp_body_move) X(acp_body_tick) X(acp_camera_sweep) \
    X(acp_motion_data_create) X(acp_motion_data_destroy) X(acp_motion_data_error) \
    X(acp_animation_add) X(acp_motion_table_add) X(acp_world_set_motion_data) \
    X(acp_world_set_motion_listener) X(acp_world_tick) X(acp_motion_inspect) \
    X(acp_motion_set_default_animation) X(acp_motion_set_table) X(acp_motion_set_skills) \
    X(acp_motion_enter) X(acp_motion_exit) X(acp_motion_play) X(acp_motion_do) X(acp_motion_stop) \
    X(acp_motion_do_interpreted) X(acp_motion_stop_interpreted) X(acp_motion_stop_completely) \
    X(acp_motion_hold_run) X(acp_motion_charge) X(acp_motion_jump) X(acp_motion_server_motion) \
    X(acp_motion_move_to) X(acp_motion_move_to_body) X(acp_motion_turn_to) \
    X(acp_motion_turn_to_body) X(acp_motion_cancel) X(acp_motion_stick) X(acp_motion_unstick) \
    X(acp_motion_interpolate) X(acp_motion_constrain) X(acp_motion_teleport) \
    X(acp_motion_move_or_teleport) X(acp_motion_distance)
/* clang-format on */

#define ENGINE_MEMBER(name) __typeof__(name) *(name);
#define ENGINE_FUNCTION(name) name,

/* One copy of the library: the functions that a scene needs, under their own names. */
typedef struct {
    ENGINE_CALLS(ENGINE_MEMBER)
    const Probes *probes; /* NULL in the plain core */
} Engine;

/* An engine's initialiser, for the copy of the core that the file is linked with. */
#define ENGINE_WITH(probes) \
    { \
        ENGINE_CALLS(ENGINE_FUNCTION) \
        (probes) \
    }

extern const Engine plain_engine;

/* The instrumented core, or NULL if this program was linked without it. */
const Engine *instrumented_engine(void);
