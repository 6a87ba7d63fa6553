/* Generated from spec/motion/20-sequences.nw; edit that file, not this one. */
#pragma once

#include "commands.h"

typedef struct Animation Animation;

typedef struct {
    const Animation *animation;
    uint32_t id;
    int32_t low, high;
    float rate;
} Clip;

typedef struct {
    double frame;
    Vec3 velocity, omega;
    uint32_t count, current, first_cyclic;
    bool has_no_placement;
    Clip clips[ACP_MAX_CLIPS];
} Sequence;

typedef struct {
    uint32_t count;
} Resizings;

static inline bool has_animations(const Sequence *sequence)
{
    return sequence->count != 0;
}
