/* Generated from spec/physics/16-bodies.nw; edit that file, not this one. */
#pragma once

#include "driver.h"
#include "roster.h"

/* A rigid piece of a body, or the shell of a building. */
typedef struct {
    Shape *shape; /* retail's CPhysicsPart::gfxobj */
    Position position; /* retail's CPhysicsPart::pos: in the world */
    float scale; /* retail's CPhysicsPart::gfxobj_scale */
    acp_frame pose; /* retail's AnimFrame::frame: in its body */
    bool faces_camera; /* ours: stands for a mode of its drawing */
    float own_scale; /* retail's CSetup::default_scale */
} Part;

struct Body {
    uint32_t flags; /* retail's CPhysicsObj::state */
    uint32_t traits; /* ours: the answers of its weenie */
    uint32_t id; /* retail's CPhysicsObj::id */
    acp_body handle; /* ours: its name in calls */
    float scale; /* retail's CPhysicsObj::m_scale */
    float step_up; /* retail's CSetup::step_up_height */
    float step_down; /* retail's CSetup::step_down_height */
    float friction; /* retail's CPhysicsObj::friction */
    float elasticity; /* retail's CPhysicsObj::elasticity */
    uint32_t sphere_count; /* retail's CSetup::num_sphere */
    uint32_t cylinder_count; /* retail's CSetup::num_cylsphere */
    uint32_t part_count; /* retail's CPartArray::num_parts */
    Sphere *spheres; /* retail's CSetup::sphere */
    Cylinder *cylinders; /* retail's CSetup::cylsphere */
    Part *parts; /* retail's CPartArray::parts */
    Sphere sorting_sphere; /* retail's CSetup::sorting_sphere */
    bool has_extent; /* ours: false after any move */
    float west, south, east, north; /* ours: its rectangle */
    float radius; /* retail's CSetup::radius */
    float height; /* retail's CSetup::height */
    acp_body missile_target; /* retail's OBJECTINFO::targetID: a handle here */
    void *pieces; /* ours: the memory of the three arrays, if the body has changed shape */
    const Driver *driver; /* ours: stands for all of retail's managers; null for most bodies */
    void *driven; /* ours: the driver's state for this body, from the world's allocator */
    float focus_distance; /* retail's CPhysicsObj::player_distance */
    bool has_default_animation; /* retail's PhysicsState::HAS_DEFAULT_ANIM_PS */
    bool has_exited; /* ours: retail takes the body out of its table of objects */
    bool is_enrolled; /* ours: it is on its world's roster */

    Position position; /* retail's CPhysicsObj::m_position */
    Cell *cell; /* retail's CPhysicsObj::cell: null if it is lost, or not in the world */
    Shadow *shadows; /* retail's CPhysicsObj::shadow_objects */
    bool lost; /* ours: retail lists it under its lost cell */
    bool found_no_room; /* ours: it is lost, and has tried to return */
    uint32_t due_place; /* ours: its place among those due to find their cells, from 1; or 0 */
    Body *next_resident, **resident_link; /* retail's CObjCell::object_list */
    Body *parent; /* retail's CPhysicsObj::parent */
    Body *first_child; /* retail's CPhysicsObj::children */
    Body *next_sibling; /* ours: links the children */
    uint32_t parent_part; /* retail's CHILDLIST::part_numbers */
    acp_frame grip; /* retail's CHILDLIST::frames: its frame in that part's */

    Vec3 velocity; /* retail's CPhysicsObj::m_velocityVector */
    Vec3 spin; /* retail's CPhysicsObj::m_omegaVector */
    Vec3 achieved_velocity; /* retail's CPhysicsObj::cached_velocity */
    float gravity; /* retail's CPhysicsObj::m_accelerationVector: always vertical */
    double clock; /* retail's CPhysicsObj::update_time */

    uint32_t transient; /* retail's CPhysicsObj::transient_state */
    Plane contact_plane; /* retail's CPhysicsObj::contact_plane */
    uint32_t contact_cell; /* retail's CPhysicsObj::contact_plane_cell_id */
    Vec3 sliding_normal; /* retail's CPhysicsObj::sliding_normal */
    bool touches_environment; /* retail's CPhysicsObj::colliding_with_environment */
    uint32_t touch_count; /* ours: how many it has */
    acp_touch touches[ACP_MAX_TOUCHES]; /* retail's CPhysicsObj::collision_table */
};

/* Its make-up and its frame. */
void note_trees(Body *body);
void set_elasticity(Body *body, float elasticity);
void measure_body(Body *body);
double body_radius(const Body *body);
double body_height(const Body *body);
void set_scale(Body *body, float scale);
void set_flags(World *world, Body *body, uint32_t flags);
void set_frame(Body *body, const Frame *frame);
void set_cell(Body *body, Cell *cell);
void forget_extent(Body *body);
void set_heading(Body *body, float degrees);

/* Forces. */
void update_gravity(Body *body);
void integrate(Body *body, float seconds, Frame *frame);
void set_active(World *world, Body *body, bool active);
void set_velocity(World *world, Body *body, Vec3 velocity);
void set_local_velocity(World *world, Body *body, Vec3 velocity);

/* Steps. Each leaves what it met in the world's transition. */
uint32_t tick_body(World *world, Body *body, float seconds, const acp_frame *motion);
bool try_move(World *world, Body *body, const Position *target);
void commit(World *world, Body *body);
uint32_t place_body(World *world, Body *body, const acp_placement *placement);
bool sweep_camera(World *world, Body *body, const Position *from, const Position *to, Sphere sphere);
void advance_world(World *world);

/* Coming and going. */
void put_body(World *world, Body *body, const Position *position);
void find_cells_afresh(World *world, Body *body);
void attach_body(World *world, Body *child, Body *parent, uint32_t part, const acp_frame *grip);
void withdraw_body(World *world, Body *body);
void lose_body_at(World *world, Body *body, const Position *position);
void reenter_world(World *world, Body *body);
void leave_world(World *world, Body *body);
void set_ethereal(World *world, Body *body, bool ethereal);
bool is_occupied(World *world, Body *body);

/* Reports. */
void set_on_walkable(World *world, Body *body, bool on_walkable);
bool react_to_collisions(World *world, Body *body, uint32_t before);
bool report_collisions(World *world, Body *body, uint32_t before);
void end_collisions(World *world, Body *body, bool all);
void repeat_collisions(World *world, Body *body);

/* A frame, without the wait for it. */
void run_frame(World *world);
void host_steers(World *world, const Body *body, float seconds, acp_frame *offset);
