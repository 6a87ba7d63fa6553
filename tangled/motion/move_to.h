/* Generated from spec/motion/54-move-to.nw; edit that file, not this one. */
#pragma once

#include "targets.h"

enum {
    MAX_LEGS = 3
}; /* ours: no plan has more, and a new plan replaces the old */

typedef struct {
    bool is_turn; /* retail's MoveToManager::MovementNode::type */
    float heading; /* retail's MoveToManager::MovementNode::heading */
} Leg;

/* How far the goal was at some moment. */
typedef struct {
    float distance; /* ours: retail has two such pairs of fields */
    double time; /* ours: as above */
} Milestone;

enum {
    ORDER_MOVE_TO_BODY = 6, /* retail's MovementTypes::MoveToObject */
    ORDER_MOVE_TO_PLACE = 7, /* retail's MovementTypes::MoveToPosition */
    ORDER_TURN_TO_BODY = 8, /* retail's MovementTypes::TurnToObject */
    ORDER_TURN_TO_HEADING = 9 /* retail's MovementTypes::TurnToHeading */
};

typedef struct {
    uint32_t kind; /* retail's MoveToManager::movement_type: zero while there is no order */
    Params params; /* retail's MoveToManager::movement_params */
    Spot start; /* retail's MoveToManager::starting_position */
    Column goal; /* retail's MoveToManager::current_target_position: with the sought object's size */
    acp_body target; /* retail's MoveToManager::top_level_object_id */
    bool has_plan; /* retail's MoveToManager::initialized: for an order about a body */

    uint32_t leg_count; /* ours: the length of the list */
    Leg legs[MAX_LEGS]; /* retail's MoveToManager::pending_actions */
    uint32_t key; /* retail's MoveToManager::current_command */
    uint32_t steering_key; /* retail's MoveToManager::aux_command */
    bool is_retreating; /* retail's MoveToManager::moving_away */

    Milestone latest; /* retail's MoveToManager::previous_distance: with its time */
    Milestone first; /* retail's MoveToManager::original_distance: with its time */
    float last_heading; /* retail's MoveToManager::previous_heading */
    uint32_t stalls; /* retail's MoveToManager::fail_progress_count */
} MoveTo;

/* Orders, as the game gives them. Each ends the one before, and sticking too. */
void move_to_position(Actor *actor, const acp_position *to, const Params *params);
void move_to_body(Actor *actor, acp_body other, const Params *params);
void turn_to_body(Actor *actor, acp_body other, const Params *params);
void turn_to_heading(Actor *actor, const Params *params);

/* The same without those preliminaries, for a server's message, which has its own. */
void start_move_to_position(Actor *actor, const acp_position *to, const Params *params);
void start_turn_to_heading(Actor *actor, const Params *params);

void init_move_to(Actor *actor);
void abandon_move_to(Actor *actor, uint32_t why);
void cancel_move_to(Actor *actor);
void finish_move_to(Actor *actor);
void move_to_hears(Actor *actor, const TargetReport *report);
bool is_moving_to(const Actor *actor);

typedef struct {
    uint32_t command; /* ours: `get_command` has three results; zero if there is no way to go */
    uint32_t hold_key; /* ours: as above */
    bool retreats; /* ours: as above */
} Gait;

Gait choose_gait(const Params *params, float distance);
float distance_to_goal(const Actor *actor);
Params autopilot_params(float speed, uint32_t hold_key);
void release_key(Actor *actor, uint32_t command, Params *keys);
void begin_leg(Actor *actor);
void move_to_tick(Actor *actor);
void move_to_landed(Actor *actor);
