/* Generated from spec/motion/64-steering.nw; edit that file, not this one. */
#pragma once

#include "targets.h"

enum {
    MAX_WAYPOINTS = 32
}; /* ours: the list has no limit in retail */

typedef struct {
    uint32_t count; /* ours: the length of the list */
    bool keeps_heading; /* retail's InterpolationManager::keep_heading */
    uint32_t ticks; /* retail's InterpolationManager::frame_counter: since progress was judged */
    float seconds; /* retail's InterpolationManager::progress_quantum: the length of those ticks */
    float first_distance; /* retail's InterpolationManager::original_distance: before those ticks */
    uint32_t failures; /* retail's InterpolationManager::node_fail_counter */
    acp_position last_failed; /* retail's InterpolationManager::blipto_position */
    acp_position waypoints[MAX_WAYPOINTS]; /* retail's InterpolationManager::position_queue */
} Interpolation;

void interpolate_to(Actor *actor, const acp_position *to, bool keep_heading);
void stop_interpolating(Actor *actor);
bool is_interpolating(const Actor *actor);
void steer_by_interpolation(Actor *actor, Frame *offset, double seconds);
void interpolation_tick(Actor *actor);

typedef struct {
    acp_body target; /* retail's StickyManager::target_id: zero for none */
    float radius; /* retail's StickyManager::target_radius */
    bool has_heard; /* retail's StickyManager::initialized */
    Spot last_place; /* retail's StickyManager::target_position */
    double until; /* retail's StickyManager::sticky_timeout_time */
} Sticking;

void stick_to(Actor *actor, acp_body other);
void start_sticking(Actor *actor, acp_body target, float radius);
void unstick(Actor *actor);
void sticking_hears(Actor *actor, const TargetReport *report);
void sticking_tick(Actor *actor);
void steer_by_sticking(Actor *actor, Frame *offset, double seconds);

typedef struct {
    bool is_on; /* retail's ConstraintManager::is_constrained */
    float used; /* retail's ConstraintManager::constraint_pos_offset */
    float slack; /* retail's ConstraintManager::constraint_distance_start */
    float length; /* retail's ConstraintManager::constraint_distance_max */
} Leash;

void constrain_to(Actor *actor, const acp_position *to, float slack, float length);
void constrain_as_usual(Actor *actor, const acp_position *to);
bool is_fully_constrained(const Actor *actor);
void steer_by_leash(Actor *actor, Frame *offset);

typedef struct {
    Sticking sticking; /* retail's PositionManager::sticky_manager */
    Leash leash; /* retail's PositionManager::constraint_manager */
    Interpolation interpolation; /* retail's PositionManager::interpolation_manager */
} Steering;

void wake_to_steer(Actor *actor);
void steer_offset(Actor *actor, Frame *offset, double seconds);
void steering_tick(Actor *actor);
uint32_t slide_into_place(Actor *actor, const acp_position *to);
uint32_t teleport_player(Actor *actor, const acp_position *to);
bool move_or_teleport(Actor *actor, const acp_position *to, uint16_t teleports, bool in_contact);
