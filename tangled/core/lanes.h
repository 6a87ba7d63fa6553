/* Generated from spec/physics/90-shortcuts.nw; edit that file, not this one. */
#pragma once

#include "vectors.h"
#include "lane_vectors.h"

typedef struct {
    Lanes x, y, z, d;
} FourPlanes;

static inline void set_plane_lane(FourPlanes *planes, uint32_t lane, Plane plane)
{
    LANE(planes->x, lane) = plane.n.x;
    LANE(planes->y, lane) = plane.n.y;
    LANE(planes->z, lane) = plane.n.z;
    LANE(planes->d, lane) = plane.d;
}

/* The distances of a point from four planes. */
static inline Lanes four_distances(const FourPlanes *planes, Vec3 point)
{
    return weighted_sum(&planes->x, &planes->y, &planes->z, &planes->d, point);
}
