/* Generated from spec/physics/90-shortcuts.nw; edit that file, not this one. */
#pragma once

#include "vectors.h"

/* Four floats, and four truths that are all ones or zero. */
typedef float Lanes __attribute__((vector_size(16), aligned(8)));
typedef int32_t Truths __attribute__((vector_size(16)));
#define LANE(lanes, i) (lanes)[i]

static inline Lanes weighted_sum(const Lanes *x, const Lanes *y, const Lanes *z, const Lanes *d, Vec3 by)
{
    return *x * by.x + *y * by.y + *z * by.z + *d;
}

static inline Truths lanes_below(Lanes lanes, float limit)
{
    return lanes < limit;
}

static inline Truths lanes_above(Lanes lanes, float limit)
{
    return lanes > limit;
}

static inline bool any(Truths truths)
{
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)truths)[0] | ((Halves)truths)[1]) != 0;
}
