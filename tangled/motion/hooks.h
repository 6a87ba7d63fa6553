/* Generated from spec/motion/24-hooks.nw; edit that file, not this one. */
#pragma once

#include "animation.h"

typedef struct {
    double began; /* retail's PhysicsObjHook::time_created */
    float seconds; /* retail's PhysicsObjHook::interpolation_time */
    float from; /* retail's FPHook::start_value */
    float to; /* retail's FPHook::end_value */
} Resizing;

typedef struct {
    uint32_t count; /* ours: retail's list is linked */
    Resizing all[ACP_MAX_RESIZINGS]; /* retail's CPhysicsObj::hooks: its head is our last */
} Resizings;

void note_hooks(Actor *actor, const Animation *animation, int32_t frame, int32_t direction);
void note_done(Actor *actor);
void run_hooks(Actor *actor);
