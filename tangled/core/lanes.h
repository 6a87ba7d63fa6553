/* Generated from spec/physics/90-shortcuts.nw; edit that file, not this one. */
#pragma once

#include "vectors.h"

/* Four floats, and four truths that are all ones or zero. */
typedef float Lanes __attribute__((vector_size(16), aligned(8)));
typedef int32_t Truths __attribute__((vector_size(16)));

typedef struct {
    Lanes x, y, z, d;
} FourPlanes;

static inline void set_plane_lane(FourPlanes *planes, uint32_t lane, Plane plane)
{
    planes->x[lane] = plane.n.x;
    planes->y[lane] = plane.n.y;
    planes->z[lane] = plane.n.z;
    planes->d[lane] = plane.d;
}

static inline Lanes four_distances(const FourPlanes *planes, Vec3 point)
{
    return planes->x * point.x + planes->y * point.y + planes->z * point.z + planes->d;
}

static inline bool any(Truths truths)
{
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)truths)[0] | ((Halves)truths)[1]) != 0;
}
