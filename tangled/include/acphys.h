/* Generated from spec/physics/80-interface.nw; edit that file, not this one. */
/* Asheron's Call's client physics. Metres and seconds; x is east, y north and z up. */
#ifndef ACPHYS_H
#define ACPHYS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define ACP_VERSION "1.0.0"

enum {
    ACP_MAX_SUBSTEPS = 100000, /* radii travelled in one move */
    ACP_MAX_TREE_DEPTH = 1024, /* nodes from a shape's root to a leaf */
    ACP_MAX_CORNERS = 1024, /* corners of one polygon */
    ACP_MAX_CELLS = 1024, /* cells that one body overlaps */
    ACP_MAX_PIECES = 1024, /* spheres, cylinders or parts of one body, each */
    ACP_MAX_TRIES = 10000, /* attempts of one scattered placement */
    ACP_MAX_TOUCHES = 8, /* collisions whose end one body awaits */
    ACP_STATE_CELLS = 16, /* overlapped cells that a saved state lists */
    ACP_MAX_MAGNITUDE = 1000000 /* any coordinate, length or speed */
};

typedef int32_t acp_status;
enum {
    ACP_OK = 0,
    ACP_ERROR_ARGUMENT = 1, /* a null pointer, a NaN, a bad index, a malformed tree */
    ACP_ERROR_HANDLE = 2, /* the handle is stale, or never was one of this kind */
    ACP_ERROR_MEMORY = 3, /* the allocator refused */
    ACP_ERROR_LIMIT = 4, /* past one of the limits above */
    ACP_ERROR_STATE = 5, /* already there, not there, or still in use */
    ACP_ERROR_BUSY = 6 /* a callback tried to change the world */
};

/* A few words for a status. acp_world_error has the details. */
const char *acp_status_text(acp_status status);

/* The version of the library that is linked, in the form of ACP_VERSION. */
const char *acp_version(void);

typedef struct acp_vec3 {
    float x, y, z;
} acp_vec3;

/* A rotation. It is used as given, so it should have unit length; no rotation is {1, 0, 0, 0}. */
typedef struct acp_quat {
    float w, x, y, z;
} acp_quat;

/* The points p with n . p + d = 0. */
typedef struct acp_plane {
    acp_vec3 n;
    float d;
} acp_plane;

typedef struct acp_sphere {
    acp_vec3 center;
    float radius;
} acp_sphere;

/* An upright cylinder that stands on `base`. */
typedef struct acp_cylinder {
    acp_vec3 base;
    float radius, height;
} acp_cylinder;

/* Where one thing is, and how it is turned, relative to another. */
typedef struct acp_frame {
    acp_vec3 origin;
    acp_quat rotation;
} acp_frame;

/* A place in the world. The origin counts from the south-west corner of the cell's landblock. */
typedef struct acp_position {
    uint32_t cell;
    acp_vec3 origin;
    acp_quat rotation;
} acp_position;

typedef struct acp_world acp_world;

/* Handles belong to one world. Zero is none. */
typedef uint64_t acp_shape;
typedef uint64_t acp_body;

enum {
    ACP_EVENT_ENVIRONMENT = 1, /* `body` met terrain, a wall or a static object */
    ACP_EVENT_OBJECT = 2, /* `body` began to touch `other` */
    ACP_EVENT_STRIKE = 3, /* `body`, a missile, struck `other` */
    ACP_EVENT_END = 4, /* `body` no longer touches `other`, which may be gone */
    ACP_EVENT_HIT_GROUND = 5, /* an ACP_ANIMATED body came onto walkable ground */
    ACP_EVENT_LEFT_GROUND = 6 /* or left it */
};

typedef struct acp_event {
    acp_body body, other;
    uint32_t kind;
    uint32_t id, other_id; /* the host's ids of the two */
    uint32_t in_contact, other_in_contact, other_is_missile; /* each 0 or 1 */
    acp_vec3 velocity; /* the mover's, less that of the body it met */
} acp_event;

/* What a world needs from its host. Every function may be null; the first two only together. */
typedef struct acp_host {
    void *user;
    /* Memory aligned as malloc's, or null. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void (*on_event)(void *user, const acp_event *event);
    /* Nonzero if `owner` lets `player` into the restricted `cell`. Null lets nobody in. */
    int32_t (*may_enter)(void *user, acp_body owner, acp_body player, uint32_t cell);
    /* For acp_world_advance: fills in the root motion of an ACP_ANIMATED body's next slice. */
    void (*root_motion)(void *user, acp_body body, float seconds, acp_frame *motion);
} acp_host;

/* A world's time: the sum of all advances, and when its bodies were last brought up to it. */
typedef struct acp_clock {
    double now, updated;
} acp_clock;

/* Makes an empty world. `host` is copied, and may be null. */
acp_status acp_world_create(const acp_host *host, acp_world **world);

/* Frees a world and all that is in it. Not for use in a callback, where it does nothing. */
void acp_world_destroy(acp_world *world);

/* Why the world's last refused call was refused. Valid until the next refusal. */
const char *acp_world_error(const acp_world *world);

/* Lets time pass for all bodies as the client's frame loop does: at most thirty times a second,
 * in slices of at most 0.2 s. */
acp_status acp_world_advance(acp_world *world, double seconds);

/* Names the client's own player, or none. Advancing wakes the bodies within 96 m of it and puts
 * the others to sleep. */
acp_status acp_world_set_focus(acp_world *world, acp_body body);

acp_status acp_world_get_clock(acp_world *world, acp_clock *clock);
acp_status acp_world_set_clock(acp_world *world, const acp_clock *clock);

/* A convex polygon, counter-clockwise from its open side: a run of a shape's `corners`. */
typedef struct acp_polygon {
    uint32_t first, count;
} acp_polygon;

/* A node of a physics tree. A leaf has -1 for both children, and a run of `leaf_polygons`. */
typedef struct acp_node {
    acp_sphere bounds;
    acp_plane plane;
    int32_t positive, negative;
    uint32_t solid;
    uint32_t first, count;
} acp_node;

typedef struct acp_shape_def {
    const acp_vec3 *vertices;
    const uint32_t *corners; /* indices of vertices */
    const acp_polygon *polygons;
    const uint32_t *leaf_polygons; /* indices of polygons */
    const acp_node *nodes; /* the root comes first; with no nodes, nothing collides with it */
    uint32_t vertex_count, corner_count, polygon_count, leaf_polygon_count, node_count;
    acp_sphere drawing_bounds; /* stands in for the root's bounds when there are no nodes */
} acp_shape_def;

acp_status acp_shape_create(acp_world *world, const acp_shape_def *def, acp_shape *shape);

/* Makes a shape from bare polygons, and builds its tree. The definition's nodes and leaves are not
 * read. A mesh that is closed and faces outwards is solid within. */
acp_status acp_shape_build(acp_world *world, const acp_shape_def *def, acp_shape *shape);

/* Refused while a body, a cell or a building uses the shape. */
acp_status acp_shape_destroy(acp_world *world, acp_shape shape);

/* 192 m of terrain. Both arrays are indexed x * 9 + y over vertices 24 m apart. */
typedef struct acp_landblock_def {
    uint32_t id; /* 0xXXYY0000 */
    float heights[81];
    uint8_t terrain[81]; /* types 0 to 31, of which 16 to 20 are water */
} acp_landblock_def;

acp_status acp_landblock_add(acp_world *world, const acp_landblock_def *def);

/* Removes the terrain and its buildings. The block's indoor cells stay. */
acp_status acp_landblock_remove(acp_world *world, uint32_t id);

/* A land cell, and the plane of one of its two triangles, in that cell's landblock. */
typedef struct acp_ground {
    uint32_t cell;
    acp_plane plane;
} acp_ground;

/* Finds the terrain below or above a point, which is given in the landblock of `cell`. */
acp_status acp_land_under(acp_world *world, uint32_t cell, const acp_vec3 *point,
    acp_ground *ground);

#define ACP_OUTSIDE 0xFFFFFFFFu

/* An opening of an indoor cell, in the cell's frame. */
typedef struct acp_portal {
    const acp_vec3 *vertices;
    uint32_t vertex_count;
    uint32_t side; /* 0 if the cell is on the positive side of the portal's plane, else 1 */
    uint32_t to; /* a cell id, which need not be loaded, or ACP_OUTSIDE */
} acp_portal;

/* An indoor cell: a room, or a stretch of a dungeon. */
typedef struct acp_cell_def {
    acp_shape shape; /* its walls, or none */
    const acp_plane *bounds; /* a point is inside when it is on the positive side of each */
    const acp_portal *portals;
    const uint32_t *visible; /* ids of the cells that can be seen from it */
    uint32_t bound_count, portal_count, visible_count;
    uint32_t seen_outside;
    acp_position position; /* `cell` is its own id */
} acp_cell_def;

acp_status acp_cell_add(acp_world *world, const acp_cell_def *def);
acp_status acp_cell_remove(acp_world *world, uint32_t id);

/* Has a loaded cell, indoors or out, admit players only by leave of `owner`. Zero lifts that. */
acp_status acp_cell_restrict(acp_world *world, uint32_t id, acp_body owner);

/* A way into a building: an indoor cell, and which of that cell's portals leads out. */
typedef struct acp_entrance {
    uint32_t to;
    int32_t other_portal;
} acp_entrance;

/* The outside of a building. A land cell holds at most one. */
typedef struct acp_building_def {
    acp_shape shape;
    const acp_entrance *entrances;
    uint32_t entrance_count;
    acp_position position;
} acp_building_def;

acp_status acp_building_add(acp_world *world, const acp_building_def *def);
acp_status acp_building_remove(acp_world *world, uint32_t cell);

/* Between these two, bodies that wait for a cell go on waiting. Pairs may nest. */
acp_status acp_world_begin_loading(acp_world *world);
acp_status acp_world_end_loading(acp_world *world);

enum {
    ACP_NEWS_LOST = 1, /* its cell was removed, or it went into one that is not loaded */
    ACP_NEWS_RETURNED = 2, /* its cell has come, and it is back */
    ACP_NEWS_NO_ROOM = 3 /* its cell has come, but it found no room and is still lost */
};

typedef void (*acp_presence_callback)(void *user, acp_body body, uint32_t id, uint32_t news);

/* Asks to be told of bodies that are lost or come back. Null asks no more. */
acp_status acp_world_on_presence(acp_world *world, acp_presence_callback callback, void *user);

/* Flags: how a body behaves. */
enum {
    ACP_STATIC = 0x1, /* retail's STATIC_PS */
    ACP_ETHEREAL = 0x4, /* retail's ETHEREAL_PS */
    ACP_REPORT_COLLISIONS = 0x8, /* retail's REPORT_COLLISIONS_PS */
    ACP_IGNORE_COLLISIONS = 0x10, /* retail's IGNORE_COLLISIONS_PS */
    ACP_MISSILE = 0x40, /* retail's MISSILE_PS */
    ACP_ALIGN_PATH = 0x100, /* retail's ALIGNPATH_PS */
    ACP_PATH_CLIPPED = 0x200, /* retail's PATHCLIPPED_PS */
    ACP_GRAVITY = 0x400, /* retail's GRAVITY_PS */
    ACP_HIDDEN = 0x4000, /* retail's HIDDEN_PS */
    ACP_HAS_PHYSICS_BSP = 0x10000, /* retail's HAS_PHYSICS_BSP_PS */
    ACP_INELASTIC = 0x20000, /* retail's INELASTIC_PS */
    ACP_REPORT_AS_ENVIRONMENT = 0x200000, /* retail's REPORT_COLLISIONS_AS_ENVIRONMENT_PS */
    ACP_EDGE_SLIDE = 0x400000, /* retail's EDGE_SLIDE_PS */
    ACP_SLEDDING = 0x800000, /* retail's SLEDDING_PS */
    ACP_FROZEN = 0x1000000 /* retail's FROZEN_PS */
};

/* Traits: what a body is. Each of those up to ACP_FIXTURE implies ACP_WEENIE. */
enum {
    ACP_WEENIE = 0x1, /* known to the game's rules, unlike scenery; only these get reports */
    ACP_CREATURE = 0x2,
    ACP_PLAYER = 0x4,
    ACP_PLAYER_KILLER = 0x8,
    ACP_PLAYER_KILLER_LITE = 0x10,
    ACP_IMPENETRABLE = 0x20,
    ACP_UNRESTRICTED = 0x40, /* may enter any cell */
    ACP_FIXTURE = 0x80, /* a hook, a chest or a corpse: placed without any test */
    ACP_FREE_HEADING = 0x100, /* turns at once, not along its path */
    ACP_ANIMATED = 0x200 /* moves itself, so it does not fall asleep at rest */
};

/* A rigid piece of a body. */
typedef struct acp_part {
    acp_shape shape;
    acp_frame frame;
    uint32_t faces_camera;
    float scale; /* of its shape alone, beside the body's; 0 stands for 1 */
} acp_part;

/* Others collide with a body's parts if any has a tree, else with its cylinders, else with its
 * spheres. It moves as its first two spheres. All sizes are multiplied by `scale`. */
typedef struct acp_body_def {
    const acp_sphere *spheres;
    const acp_cylinder *cylinders;
    const acp_part *parts;
    uint32_t sphere_count, cylinder_count, part_count;
    uint32_t id; /* the host's name for it, given back in results and events */
    uint32_t flags, traits;
    float scale, step_up, step_down, friction, elasticity;
    acp_sphere sorting_sphere; /* encloses it; finds its cells when it is forced into place */
} acp_body_def;

/* Fills in retail's defaults: scale 1, friction 0.95, elasticity 0.05, and nothing else. */
void acp_body_defaults(acp_body_def *def);

/* Makes a body that is not yet anywhere. Put it or place it next. */
acp_status acp_body_create(acp_world *world, const acp_body_def *def, acp_body *body);
acp_status acp_body_destroy(acp_world *world, acp_body body);

/* Stands a body at a position without any test, as the game does with scenery. */
acp_status acp_body_put(acp_world *world, acp_body body, const acp_position *position);

/* Takes a body out of the world, ending its collisions. It can be placed again. */
acp_status acp_body_withdraw(acp_world *world, acp_body body);

/* Has `child` ride on a part of `parent`, or on its frame if it has no such part. A child
 * collides with nothing and carries no children. To detach it, withdraw it. */
acp_status acp_body_attach(acp_world *world, acp_body child, acp_body parent, uint32_t part,
    const acp_frame *frame);

/* Gives each of a body's parts a new frame, as an animation does when a door swings. */
acp_status acp_body_pose(acp_world *world, acp_body body, const acp_frame *frames, uint32_t count);

/* Sets the velocity, in the world's axes or the body's own, and wakes the body. */
acp_status acp_body_set_velocity(acp_world *world, acp_body body, const acp_vec3 *velocity);
acp_status acp_body_set_local_velocity(acp_world *world, acp_body body, const acp_vec3 *velocity);

/* Sets the spin: an axis in the world, whose length is radians a second. */
acp_status acp_body_set_spin(acp_world *world, acp_body body, const acp_vec3 *spin);

/* Turns a body to a compass heading in degrees: 0 is north and 90 east. */
acp_status acp_body_set_heading(acp_world *world, acp_body body, float degrees);

/* Makes a body ethereal or solid. It turns solid only once nobody stands in it. */
acp_status acp_body_set_ethereal(acp_world *world, acp_body body, uint32_t ethereal);

/* Wakes a body, or puts it to sleep. Time does not move a sleeping body. */
acp_status acp_body_set_active(acp_world *world, acp_body body, uint32_t active);

/* Transient flags: what a body has learnt from its last steps. */
enum {
    ACP_CONTACT = 0x1, /* retail's CONTACT_TS */
    ACP_ON_WALKABLE = 0x2, /* retail's ON_WALKABLE_TS */
    ACP_SLIDING = 0x4, /* retail's SLIDING_TS */
    ACP_WATER_CONTACT = 0x8, /* retail's WATER_CONTACT_TS */
    ACP_STATIONARY_FALL = 0x10, /* retail's STATIONARY_FALL_TS */
    ACP_STATIONARY_STOP = 0x20, /* retail's STATIONARY_STOP_TS */
    ACP_STATIONARY_STUCK = 0x40, /* retail's STATIONARY_STUCK_TS */
    ACP_ACTIVE = 0x80, /* retail's ACTIVE_TS */
    ACP_CHECK_ETHEREAL = 0x100 /* retail's CHECK_ETHEREAL_TS */
};

enum {
    ACP_PRESENT = 0, /* in its cell; restored where that is not loaded, it is lost */
    ACP_LOST = 1, /* waiting for its cell to be added */
    ACP_ABSENT = 2 /* never placed, or withdrawn */
};

/* A collision whose end has not been reported yet. */
typedef struct acp_touch {
    acp_body other;
    double time;
    uint32_t other_id, ethereal;
} acp_touch;

typedef struct acp_state {
    acp_position position;
    acp_vec3 velocity, spin;
    acp_vec3 achieved_velocity; /* how far its last tick took it, over the tick's length */
    acp_plane contact_plane; /* with ACP_CONTACT, in the landblock of `contact_cell` */
    uint32_t contact_cell;
    acp_vec3 sliding_normal; /* with ACP_SLIDING */
    uint32_t flags, transient, presence;
    uint32_t touches_environment, touch_count;
    double clock; /* the time up to which it has been moved */
    acp_touch touches[ACP_MAX_TOUCHES];
    uint32_t cell_count; /* 0: find the cells afresh, unless they are packed into the arrays */
    uint32_t cells[ACP_STATE_CELLS], ranks[ACP_STATE_CELLS];
    uint32_t reserved; /* the library's own notes; keep them with the rest */
} acp_state;

enum {
    ACP_STATE_INEXACT = 0x1 /* in `reserved`: its cells did not fit, so a replay may differ */
};

acp_status acp_body_get_state(acp_world *world, acp_body body, acp_state *state);
acp_status acp_body_set_state(acp_world *world, acp_body body, const acp_state *state);

/* Restores several bodies as one. Given all that share cells, it restores their order too. */
acp_status acp_world_set_states(acp_world *world, const acp_body *bodies, const acp_state *states,
    uint32_t count);

enum {
    ACP_DONE = 0, /* retail's OK_SPE */
    ACP_NO_ROOM = 1, /* retail's NO_VALID_POSITION_SPE: the move or the placement failed; the body is where it was */
    ACP_NO_CELL = 2, /* retail's NO_CELL_SPE: the body is in no loaded cell */
    ACP_NO_ROOM_REPORTED = 3 /* retail's COLLIDED_SPE: the placement failed, and what was in the way has been reported */
};

typedef struct acp_result {
    const uint32_t *hits; /* ids of the bodies met, static ones aside; valid until the next call */
    uint32_t hit_count;
    uint32_t outcome;
    uint32_t has_normal;
    acp_vec3 normal; /* of the last surface that was hit */
    acp_position position; /* where the body, or the camera, ended */
} acp_result;

enum {
    ACP_PLACE_SLIDE = 0x10, /* retail's SLIDE_SPF: search up to 4 m around for room */
    ACP_PLACE_VISIBLE_CELLS = 0x20, /* retail's DONOTCREATECELLS_SPF: indoors, consider only cells visible from the first */
    ACP_PLACE_SCATTER = 0x100, /* retail's SCATTER_SPF: if that fails, try random points */
    ACP_PLACE_SCATTER_ONLY = 0x200 /* retail's RANDOMSCATTER_SPF: try only random points */
};

typedef struct acp_placement {
    acp_position position;
    uint32_t flags;
    float scatter_x, scatter_y; /* how far a random point may be, along each axis */
    uint32_t tries, seed;
} acp_placement;

/* Finds room for a body at or near a position, and sets it down there. Cell 0, which is what a body
 * has off the map, loses it. A lost body for which there is no room stays lost. */
acp_status acp_body_place(acp_world *world, acp_body body, const acp_placement *placement,
    acp_result *result);

/* Pushes a body by an offset in the world's axes. No time passes and no force acts. */
acp_status acp_body_move(acp_world *world, acp_body body, const acp_vec3 *offset,
    acp_result *result);

/* Runs one slice of time, from 1e-6 to 3600 seconds, for one body. `motion`, if any, is its
 * animation's root motion over that slice, in its own frame. */
acp_status acp_body_tick(acp_world *world, acp_body body, float seconds, const acp_frame *motion,
    acp_result *result);

/* Finds how far a camera that follows `body` gets along `offset`. Null for `from` is the body's
 * position, and null for `sphere` its first sphere. Nothing in the world changes. */
acp_status acp_camera_sweep(acp_world *world, acp_body body, const acp_position *from,
    const acp_sphere *sphere, const acp_vec3 *offset, acp_result *result);

/* Corrects a tick's offset, in the body's own frame. It comes with the root motion in it, already
 * scaled, or zeroed in the air; what the callback leaves there is used as it is. This is where
 * retail interpolates, sticks and constrains. An offset that is not finite is ignored. */
typedef void (*acp_steering)(void *user, acp_body body, float seconds, acp_frame *offset);

/* Sets the world's steering. Null is none. */
acp_status acp_world_set_steering(acp_world *world, acp_steering steering, void *user);

/* Replaces the flags with retail's whole state word. Setting ACP_HIDDEN also sets
 * ACP_IGNORE_COLLISIONS and, if the word has ACP_REPORT_COLLISIONS, clears that and ends the body's
 * collisions; clearing it does the opposite to those two flags. ACP_HAS_PHYSICS_BSP stays as the
 * body's parts decide. */
acp_status acp_body_set_flags(acp_world *world, acp_body body, uint32_t flags);
acp_status acp_body_set_traits(acp_world *world, acp_body body, uint32_t traits);
acp_status acp_body_set_scale(acp_world *world, acp_body body, float scale);
acp_status acp_body_set_friction(acp_world *world, acp_body body, float friction);
acp_status acp_body_set_elasticity(acp_world *world, acp_body body, float elasticity);

/* Takes the spheres, cylinders, parts, sorting sphere and step heights of `def`, and nothing else
 * of it. The radius and height are measured afresh. */
acp_status acp_body_set_shape(acp_world *world, acp_body body, const acp_body_def *def);

/* Gives a body the radius and height of its setup, before scaling, in place of those measured from
 * its pieces. They are for reach and sight; nothing collides with them. */
acp_status acp_body_set_size(acp_world *world, acp_body body, float radius, float height);

/* Aims a missile, which then passes every creature but `target`. Zero takes the aim away. */
acp_status acp_body_set_missile_target(acp_world *world, acp_body missile, acp_body target);

typedef struct acp_body_info {
    uint32_t size; /* sizeof(acp_body_info) */
    uint32_t id, flags, traits, part_count;
    float scale, friction, elasticity;
    float radius, height, step_up, step_down; /* all four scaled */
    acp_body parent, missile_target;
} acp_body_info;

acp_status acp_body_get_info(acp_world *world, acp_body body, acp_body_info *info);

/* The way from one origin to another, in the world's axes, whatever their landblocks. */
acp_status acp_position_offset(const acp_position *from, const acp_position *to, acp_vec3 *offset);
acp_status acp_position_distance(const acp_position *from, const acp_position *to, float *distance);
acp_status acp_body_offset(acp_world *world, acp_body from, acp_body to, acp_vec3 *offset);

/* Finds the room, or else the land cell, that holds a position's origin. The position's own cell
 * need only name the landblock. `found` is the same place under its right id, or under 0 if no
 * loaded cell holds it. */
acp_status acp_position_locate(acp_world *world, const acp_position *position, acp_position *found);

/* Each of these lists up to `capacity` bodies, children aside, and gives in `count` how many there
 * are. The first takes those whose cell this is or, if `overlapping`, all that reach into it. The
 * second takes those whose origin is within `radius`, but none from another landblock's dungeon. */
acp_status acp_cell_bodies(acp_world *world, uint32_t cell, uint32_t overlapping, acp_body *bodies,
    uint32_t capacity, uint32_t *count);
acp_status acp_bodies_near(acp_world *world, const acp_position *position, float radius,
    acp_body *bodies, uint32_t capacity, uint32_t *count);

/* Says what a move of `body` to `to` would come to, and leaves the body where it is. */
acp_status acp_body_try_move(acp_world *world, acp_body body, const acp_position *to,
    acp_result *result);

/* Whether anybody stands in a body, as would keep it from turning solid. */
acp_status acp_body_is_occupied(acp_world *world, acp_body body, uint32_t *occupied);

enum {
    ACP_SIGHT_CREATURES_BLOCK = 0x1
};

typedef struct acp_sight {
    uint32_t size; /* sizeof(acp_sight) */
    uint32_t clear; /* 0 also if the line leaves the loaded cells */
    acp_body blocker; /* what was in the way, unless that was land, a wall or a static body */
    acp_position end; /* how far the line got */
} acp_sight;

/* Looks from the top of one body to the top of another, or from point to point. The line is 10 cm
 * thick, so a point on the ground cannot be seen. */
acp_status acp_body_sight(acp_world *world, acp_body from, acp_body to, uint32_t flags,
    acp_sight *sight);
acp_status acp_position_sight(acp_world *world, const acp_position *from, const acp_position *to,
    uint32_t flags, acp_sight *sight);

/* Gives `world` a handle of its own to a shape of `lender`'s, without copying the polygons. Either
 * handle, or either world, may be destroyed first. */
acp_status acp_shape_share(acp_world *world, const acp_world *lender, acp_shape shape,
    acp_shape *shared);

/* Tells the host a body's handle in the world that it has moved to. */
typedef void (*acp_transfer_callback)(void *user, acp_body was, acp_body is, uint32_t id);

/* Moves a landblock's land, buildings, rooms and bodies into another world, which must have none of
 * its cells. The bodies' old handles go stale. */
acp_status acp_landblock_transfer(acp_world *from, acp_world *to, uint32_t id,
    acp_transfer_callback callback, void *user);

/* Moves one body with its children, as when it has walked into another world's land. */
acp_status acp_body_transfer(acp_world *from, acp_world *to, acp_body body,
    acp_transfer_callback callback, void *user);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
