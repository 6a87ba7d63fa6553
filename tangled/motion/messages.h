/* Generated from spec/motion/70-messages.nw; edit that file, not this one. */
#pragma once

#include "commands.h"

typedef struct {
    uint16_t position; /* retail's CPhysicsObj::update_times: POSITION_TS */
    uint16_t movement; /* retail's CPhysicsObj::update_times: MOVEMENT_TS */
    uint16_t vectors; /* retail's CPhysicsObj::update_times: VECTOR_TS */
    uint16_t teleport; /* retail's CPhysicsObj::update_times: TELEPORT_TS */
    uint16_t control; /* retail's CPhysicsObj::update_times: SERVER_CONTROLLED_MOVE_TS */
    uint16_t force; /* retail's CPhysicsObj::update_times: FORCE_POSITION_TS */
    bool autonomous; /* retail's CPhysicsObj::last_move_was_autonomous */
} Stamps;

bool is_newer(uint16_t stamp, uint16_t than);
bool take_stamp(uint16_t *kept, uint16_t stamp);
bool receive_motion(Actor *actor, const acp_motion_message *message);
uint32_t receive_position(Actor *actor, const acp_position_message *message);
bool receive_vectors(Actor *actor, const acp_vector_message *message);
