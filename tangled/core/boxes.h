/* Generated from spec/physics/61-boxes.nw; edit that file, not this one. */
#pragma once

#include "body.h"
#include "shapes.h"

typedef enum {
    SIDE_FRONT = 0, /* retail's Sidedness::POSITIVE */
    SIDE_BEHIND = 1, /* retail's Sidedness::NEGATIVE */
    SIDE_BOTH = 2 /* retail's Sidedness::IN_PLANE: a point in the plane, or a box that touches it */
} Side;

/* The other of SIDE_FRONT and SIDE_BEHIND. */
static inline Side opposite_side(Side side)
{
    return (Side)(side ^ 1U);
}

static inline Vec3 box_corner(const Box *box, int number)
{
    const Vec3 ends[2] = {box->min, box->max};
    return (Vec3){ends[number >> 2].x, ends[number >> 1 & 1].y, ends[number & 1].z};
}

Side point_side(Plane plane, Vec3 point);
Side box_side(Plane plane, const Box *box);
Box box_in_block(const Part *part, uint32_t block);
Box box_in_frame(const Part *part, const Position *frame);
