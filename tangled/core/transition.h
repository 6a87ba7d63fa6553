/* Generated from spec/physics/25-transition-record.nw; edit that file, not this one. */
#pragma once

#include "body.h"
#include "cells.h"

/* The least z of the normal of ground that can be walked on, and of ground to land on. */
#define WALKABLE_Z 0.66417414f /* retail's PhysicsGlobals::floor_z */
#define LANDING_Z 0.0871557f /* retail's z_for_landing */

/* retail: CPhysicsObj::is_valid_walkable @0x0050f530 */
/* retail: OBJECTINFO::is_valid_walkable @0x0050cf10 */
/* retail: $E73 @0x0070d920 */
static inline bool is_walkable(Vec3 normal)
{
    return normal.z >= WALKABLE_Z;
}

typedef struct {
    Body *body; /* retail's OBJECTINFO::object */
    bool in_contact; /* retail's CONTACT_OI: it rests on something */
    bool on_walkable; /* retail's ON_WALKABLE_OI: and that is not too steep */
    bool viewer; /* retail's IS_VIEWER_OI: it is the camera */
    bool path_clipped; /* retail's PATH_CLIPPED_OI: it stops at its first hit instead of sliding */
    bool perfect_clip; /* retail's PERFECT_CLIP_OI: and then exactly at the point of contact */
    bool free_rotate; /* retail's FREE_ROTATE_OI: it turns at once */
    bool edge_slide; /* retail's EDGE_SLIDE: it slides along a brink instead of stopping */
    bool ethereal; /* retail's OBJECTINFO::ethereal */
    bool steps_down; /* retail's OBJECTINFO::step_down: it follows the ground down; a missile does not */
    float step_up_height; /* retail's OBJECTINFO::step_up_height */
    float step_down_height; /* retail's OBJECTINFO::step_down_height */
} Mover;

/* How strictly obstacles judge the candidate. */
typedef enum {
    INSERT_MOVING, /* retail's SPHEREPATH::TRANSITION_INSERT: it may be slid or stepped */
    INSERT_PLACING, /* retail's SPHEREPATH::PLACEMENT_INSERT: it must not overlap anything */
    INSERT_FIRST_PLACING /* retail's SPHEREPATH::INITIAL_PLACEMENT_INSERT: only walls count, and push */
} Insert;

typedef struct {
    const Position *position; /* retail's SPHEREPATH::localspace_pos: the obstacle's */
    Sphere spheres[2]; /* retail's SPHEREPATH::localspace_sphere */
    Vec3 current_centers[2]; /* retail's SPHEREPATH::localspace_curr_center */
    Vec3 up; /* retail's SPHEREPATH::localspace_z */
} LocalView;

typedef struct {
    const Polygon *polygon; /* retail's SPHEREPATH::walkable: or null */
    const Position *position; /* retail's SPHEREPATH::walkable_pos */
    float scale; /* retail's SPHEREPATH::walkable_scale */
    Sphere sphere; /* retail's SPHEREPATH::walkable_check_pos: the foot, in the polygon's frame */
    Vec3 up; /* retail's SPHEREPATH::walkable_up */
} Support;

typedef struct {
    uint32_t sphere_count; /* retail's SPHEREPATH::num_sphere */
    Sphere own_spheres[2]; /* retail's SPHEREPATH::local_sphere: in the mover's frame, scaled */
    bool is_on_axis; /* its spheres are on its vertical axis */
    Vec3 own_low_point; /* retail's SPHEREPATH::local_low_point: the bottom of the first */

    const Position *begin; /* retail's SPHEREPATH::begin_pos: null in a placement */
    const Position *end; /* retail's SPHEREPATH::end_pos */
    Position current; /* retail's SPHEREPATH::curr_pos */
    Position candidate; /* retail's SPHEREPATH::check_pos */
    Position saved; /* retail's SPHEREPATH::backup_check_pos */
    Cell *current_cell; /* retail's SPHEREPATH::curr_cell */
    Cell *cell; /* retail's SPHEREPATH::check_cell: the candidate's */
    Cell *saved_cell; /* retail's SPHEREPATH::backup_cell */
    Vec3 current_centers[2]; /* retail's SPHEREPATH::global_curr_center: in the current position's landblock */
    Sphere spheres[2]; /* retail's SPHEREPATH::global_sphere: in the candidate's landblock */
    Vec3 low_point; /* retail's SPHEREPATH::global_low_point */
    LocalView local; /* ours: gathers four fields */

    Insert insert; /* retail's SPHEREPATH::insert_type */
    bool stepping_down; /* retail's SPHEREPATH::step_down: look for ground within `step_down_depth` */
    bool stepping_up; /* retail's SPHEREPATH::step_up: that search is the second half of a step up */
    bool probing; /* retail's SPHEREPATH::check_walkable: only say whether there is ground here */
    bool may_slide; /* retail's SPHEREPATH::placement_allows_sliding: a placement may look around for room */
    bool against_building; /* retail's SPHEREPATH::bldg_check: the obstacle is a building's outside */
    bool against_ethereal; /* retail's SPHEREPATH::obstruction_ethereal: only an overlap counts */
    bool reaches_indoors; /* retail's SPHEREPATH::hits_interior_cell: the candidate overlaps an indoor cell */
    bool too_long; /* ours: the move was refused for its length */
    uint32_t spots_tried; /* ours: by the placement */
    struct {
        bool is_kept, reaches_indoors;
        uint32_t start;
        Sphere spheres[2];
        Cell *home;
    } last_search;
    float allowance; /* retail's SPHEREPATH::walkable_allowance: ground counts if its normal's z is above this */
    float step_down_depth; /* retail's SPHEREPATH::step_down_amt */
    float descent; /* retail's SPHEREPATH::walk_interp: the share of a descent that is left */

    bool landing; /* retail's SPHEREPATH::collide: an airborne foot has hit something: look for a place to land */
    Vec3 obstacle_normal; /* retail's SPHEREPATH::step_up_normal: of what is being landed on, or stepped up */
    bool grazed; /* retail's SPHEREPATH::neg_poly_hit: a sphere overlaps a polygon that it is not moving into */
    bool grazed_by_foot; /* retail's SPHEREPATH::neg_step_up */
    Vec3 graze_normal; /* retail's SPHEREPATH::neg_collision_normal */
    Support support; /* ours: gathers five fields */

    struct Shortlist {
        const Cell *cell; /* ours: whose bodies */
        const Shadow *first; /* ours: of those that are near */
        float x, y, reach; /* ours: the square's middle, and half of its side */
    } shortlists[4]; /* ours: for AC-62 */
    uint32_t shortlists_made; /* ours: since the path began */
    uint32_t rounds; /* ours: counts the times that a cell's bodies are asked */
} Path;

typedef struct {
    Plane plane; /* retail's COLLISIONINFO::contact_plane */
    uint32_t cell; /* retail's COLLISIONINFO::contact_plane_cell_id */
    bool valid; /* retail's COLLISIONINFO::contact_plane_valid */
    bool is_water; /* retail's COLLISIONINFO::contact_plane_is_water */
} Contact;

typedef struct {
    Contact contact; /* retail's COLLISIONINFO::contact_plane */
    Contact last_contact; /* retail's COLLISIONINFO::last_known_contact_plane */
    Vec3 collision_normal; /* retail's COLLISIONINFO::collision_normal */
    Vec3 sliding_normal; /* retail's COLLISIONINFO::sliding_normal */
    bool has_collision_normal; /* retail's COLLISIONINFO::collision_normal_valid */
    bool has_sliding_normal; /* retail's COLLISIONINFO::sliding_normal_valid */
    bool hit_environment; /* retail's COLLISIONINFO::collided_with_environment */
    uint32_t stalled_falls; /* retail's COLLISIONINFO::frames_stationary_fall: in a row */
    uint32_t hit_count; /* retail's COLLISIONINFO::num_collide_object */
    Body **hits; /* retail's COLLISIONINFO::collide_object: room for every body of the world */
} Record;

/* One attempt to move or to place one body. */
struct Transition {
    World *world; /* ours: retail has one, in globals */
    Mover mover; /* retail's CTransition::object_info */
    Path path; /* retail's CTransition::sphere_path */
    Record record; /* retail's CTransition::collision_info */
    CellList cells; /* retail's CTransition::cell_array: the cells that the candidate overlaps */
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
