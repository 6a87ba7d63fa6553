/* Generated from spec/motion/34-queue.nw; edit that file, not this one. */
#pragma once

#include "table.h"

typedef struct {
    uint32_t command; /* retail's MotionTableManager::AnimNode::motion */
    uint32_t links; /* retail's MotionTableManager::AnimNode::num_anims */
} Owed;

typedef struct {
    const MotionTable *table; /* retail's MotionTableManager::table: or null */
    uint32_t table_id; /* retail's DBObj::m_DID */
    Posture posture; /* retail's MotionTableManager::state */
    uint32_t ended; /* retail's MotionTableManager::animation_counter: links not yet accounted for */
    uint32_t count; /* ours: retail's list is linked */
    Owed queue[ACP_MAX_PENDING]; /* retail's MotionTableManager::pending_animations */
} Playing;

/* What the interpreter asks of the table. The first two return one of retail's codes. */
uint32_t table_do(Actor *actor, uint32_t command, float speed);
uint32_t table_stop(Actor *actor, uint32_t command);
void table_stop_completely(Actor *actor);
void table_init(Actor *actor);

/* The ends of motions. */
void count_clip_done(Actor *actor, bool success);
void check_completed(Actor *actor);
void abandon_motions(Actor *actor);
void remove_links(Actor *actor);
