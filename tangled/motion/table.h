/* Generated from spec/motion/30-tables.nw; edit that file, not this one. */
#pragma once

#include "sequence.h"

typedef struct {
    const Clip *clips; /* retail's MotionData::anims */
    uint32_t count; /* retail's MotionData::num_anims */
    uint32_t bits; /* retail's MotionData::bitfield */
    Vec3 velocity; /* retail's MotionData::velocity */
    Vec3 omega; /* retail's MotionData::omega */
} Motion;

typedef struct MotionTable MotionTable;

uint32_t default_style_of(const MotionTable *table);
uint32_t default_substate_of(const MotionTable *table, uint32_t style);
const Motion *cycle_in(const MotionTable *table, uint32_t style, uint32_t substate);
const Motion *modifier_in(const MotionTable *table, uint32_t style, uint32_t command);
const Motion *link_in(const MotionTable *table, uint32_t style, uint32_t from, uint32_t to);

typedef struct {
    uint32_t style; /* retail's MotionState::style */
    uint32_t substate; /* retail's MotionState::substate */
    float speed; /* retail's MotionState::substate_mod */
    uint32_t modifier_count; /* ours: retail's list is linked */
    acp_pace modifiers[ACP_MAX_MODIFIERS]; /* retail's MotionState::modifier_head: its head is our last */
} Posture;

typedef struct {
    const MotionTable *table; /* retail's MotionTableManager::table */
    Posture *posture; /* retail's MotionTableManager::state */
    Sequence *sequence; /* retail's CPartArray::sequence */
    uint32_t links; /* retail's MotionTableManager::AnimNode::num_anims */
    uint32_t effort; /* ours: modifiers put back so far, for AC-101 */
    uint32_t fault; /* ours: a code, if the change must be undone */
} Change;

/* Each returns false if the table has no way to do it. */
bool begin_command(Change *change, uint32_t command, float speed);
bool end_command(Change *change, uint32_t command);
void end_all_commands(Change *change);
void take_default_posture(Change *change);
