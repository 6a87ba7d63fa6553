/* Generated from spec/physics/25-transition-record.nw; edit that file, not this one. */
#pragma once

#include "body.h"
#include "cells.h"

/* The least z of the normal of ground that can be walked on, and of ground to land on. */
#define WALKABLE_Z 0.66417414f
#define LANDING_Z 0.0871557f

/* retail: CPhysicsObj::is_valid_walkable @0x0050f530 */
/* retail: OBJECTINFO::is_valid_walkable @0x0050cf10 */
/* retail: $E73 @0x0070d920 */
static inline bool is_walkable(Vec3 normal)
{
    return normal.z >= WALKABLE_Z;
}

typedef struct {
    Body *body;
    bool in_contact; /* it rests on something */
    bool on_walkable; /* and that is not too steep */
    bool viewer; /* it is the camera */
    bool path_clipped; /* it stops at its first hit instead of sliding */
    bool perfect_clip; /* and then exactly at the point of contact */
    bool free_rotate; /* it turns at once */
    bool edge_slide; /* it slides along a brink instead of stopping */
    bool ethereal;
    bool steps_down; /* it follows the ground down; a missile does not */
    float step_up_height, step_down_height;
} Mover;

/* How strictly obstacles judge the candidate. */
typedef enum {
    INSERT_MOVING, /* it came from the current position, and may be slid or stepped */
    INSERT_PLACING, /* it came from nowhere, and must not overlap anything */
    INSERT_FIRST_PLACING /* likewise, but walls push it out and objects are not asked */
} Insert;

typedef struct {
    const Position *position; /* the obstacle's */
    Sphere spheres[2];
    Vec3 current_centers[2];
    Vec3 up;
} LocalView;

typedef struct {
    const Polygon *polygon; /* or null */
    const Position *position;
    float scale;
    Sphere sphere; /* the foot, in the polygon's frame */
    Vec3 up;
} Support;

typedef struct {
    uint32_t sphere_count;
    Sphere own_spheres[2]; /* in the mover's frame, scaled */
    bool is_on_axis; /* its spheres are on its vertical axis */
    Vec3 own_low_point; /* the bottom of the first */

    const Position *begin, *end; /* a placement has no `begin` */
    Position current, candidate, saved;
    Cell *current_cell, *cell, *saved_cell; /* `cell` is the candidate's */
    Vec3 current_centers[2]; /* in the current position's landblock */
    Sphere spheres[2]; /* in the candidate's landblock */
    Vec3 low_point;
    LocalView local;

    Insert insert;
    bool stepping_down; /* look for ground within `step_down_depth` */
    bool stepping_up; /* that search is the second half of a step up */
    bool probing; /* only say whether there is ground here */
    bool may_slide; /* a placement may look around for room */
    bool against_building; /* the obstacle is a building's outside */
    bool against_ethereal; /* the obstacle only wants to know of an overlap */
    bool reaches_indoors; /* the candidate overlaps an indoor cell */
    bool too_long; /* the move was refused for its length */
    uint32_t spots_tried; /* by the placement */
    struct {
        bool is_kept, reaches_indoors;
        uint32_t start;
        Sphere spheres[2];
        Cell *home;
    } last_search;
    float allowance; /* ground counts if its normal's z is above this */
    float step_down_depth;
    float descent; /* the share of a descent that is left; higher ground takes some back */

    bool landing; /* an airborne foot has hit something: look for a place to land */
    Vec3 obstacle_normal; /* of what is being landed on, or stepped up */
    bool grazed; /* a sphere overlaps a polygon that it is not moving into */
    bool grazed_by_foot;
    Vec3 graze_normal;
    Support support;

    struct Shortlist {
        const Cell *cell; /* ours: whose bodies */
        const Shadow *first; /* ours: of those that are near */
        float x, y, reach; /* ours: the square's middle, and half of its side */
    } shortlists[4]; /* ours: for AC-62 */
    uint32_t shortlists_made; /* ours: since the path began */
    uint32_t rounds; /* ours: counts the times that a cell's bodies are asked */
} Path;

typedef struct {
    Plane plane;
    uint32_t cell;
    bool valid, is_water;
} Contact;

typedef struct {
    Contact contact, last_contact;
    Vec3 collision_normal, sliding_normal;
    bool has_collision_normal, has_sliding_normal;
    bool hit_environment;
    uint32_t stalled_falls; /* falling sub-steps in a row that went nowhere */
    uint32_t hit_count;
    Body **hits; /* room for every body of the world */
} Record;

/* One attempt to move or to place one body. */
struct Transition {
    World *world;
    Mover mover;
    Path path;
    Record record;
    CellList cells; /* the cells that the candidate overlaps */
};

/* retail: SPHEREPATH::cache_global_sphere @0x0050c810 */
/* retail: SPHEREPATH::add_offset_to_check_pos @0x00509d10 */
/* retail: SPHEREPATH::add_offset_to_check_pos @0x00536a60 */
static inline void path_nudge(Path *path, Vec3 offset)
{
    path->candidate.frame.origin = vec_add(path->candidate.frame.origin, offset);
    for (uint32_t i = 0; i < path->sphere_count; i++) /* @0x0050c810 L313778 L313792 */
        path->spheres[i].center = vec_add(path->spheres[i].center, offset);
    path->low_point = vec_add(path->low_point, offset);
}

/* What to add to the candidate to express it in the current position's landblock. */
/* retail: SPHEREPATH::get_curr_pos_check_pos_block_offset @0x00509fd0 */
static inline Vec3 path_block_shift(const Path *path)
{
    return block_offset(path->current.cell, path->candidate.cell);
}

/* retail: SPHEREPATH::is_walkable_allowable @0x005368d0 */
static inline bool path_allows(const Path *path, float normal_z)
{
    return normal_z > path->allowance;
}

/* retail: COLLISIONINFO::set_contact_plane @0x00509d80 */
static inline void set_contact(Record *record, Plane plane, bool is_water, uint32_t cell)
{
    record->contact = (Contact){plane, cell, true, is_water};
}

static inline void drop_contact(Record *record)
{
    record->contact.valid = false;
    record->contact.is_water = false;
}

/* The path and the record. */
Transition *begin_transition(World *world, Body *body);
void set_spheres(Path *path, const Sphere *spheres, uint32_t count, float scale);
void use_body_spheres(Path *path, const Body *body);
void path_begin(Path *path, Cell *cell, const Position *begin, const Position *end);
void path_set(Path *path, const Position *position, Cell *cell);
void path_set_current(Path *path, const Position *position, Cell *cell);
void path_save(Path *path);
void path_restore(Path *path);
void path_rehome(Path *path, uint32_t cell);
void path_localize(Path *path, const Position *obstacle, float scale);
void path_ask_to_land(Path *path, Vec3 normal);
void path_note_graze(Path *path, bool by_foot, Vec3 normal);
void path_note_support(Path *path, const Polygon *polygon, Sphere sphere, float scale);
void set_collision_normal(Record *record, Vec3 normal);
void set_sliding_normal(Record *record, Vec3 normal);
void note_hit(Record *record, Body *other);
void clear_record(Record *record);

/* The machine. */
bool find_position(Transition *t);
bool find_room(Transition *t);
Vec3 steer(Transition *t, Vec3 offset);
void conclude_substep(Transition *t, Result result);
void list_cells(Transition *t, Cell **home);
Result insert(Transition *t, int attempts);
Result ask_all_cells(Transition *t, int attempts);
bool fits(Transition *t, int attempts);
bool step_down(Transition *t, float depth, float least_z);
bool step_down_in_stages(Transition *t, float *depth, float least_z);
bool step_up(Transition *t, Vec3 normal);
Result slide_after_step_up(Transition *t);
bool has_footing(Transition *t, float least_z);
bool slide_at_edge(Transition *t, Result *result, float depth, float least_z);

/* Obstacles. */
Result meet_ground(Transition *t, Sphere foot, Plane ground, bool is_water, float water_depth,
    uint32_t cell);
Result collide_with_objects(const Cell *cell, Transition *t);
Result collide_with_body(Transition *t, Body *other);
Result collide_with_part(Transition *t, const Part *part);
