/* Generated from spec/motion/50-bearings.nw; edit that file, not this one. */
#pragma once

#include "../core/body.h"

typedef struct {
    uint32_t cell; /* retail's Position::objcell_id */
    Vec3 origin; /* retail's Frame::m_fOrigin */
} Spot;

static inline Spot spot_of(const Position *position)
{
    return (Spot){position->cell, position->frame.origin};
}

static inline Spot spot_at(const acp_position *position)
{
    return (Spot){position->cell, position->origin};
}

static inline Vec3 way_to(Spot from, Spot to)
{
    return offset_between(&(Position){from.cell, {.origin = from.origin}},
        &(Position){to.cell, {.origin = to.origin}});
}

/* retail: AC1Legacy::Vector3::magnitude @0x004523d0 */
static inline double length_of(Vec3 v)
{
    return sqrt(dot_xyz(v, v));
}

/* retail: Position::distance @0x005a94b0 */
static inline double distance_to(Spot from, Spot to)
{
    return length_of(way_to(from, to));
}

typedef struct {
    Spot foot; /* ours: retail passes the three apart */
    float radius, height; /* ours: as above */
} Column;

static inline Column column_of(const Body *body)
{
    return (Column){spot_of(&body->position), (float)body_radius(body), (float)body_height(body)};
}

/* retail: Position::cylinder_distance_no_z @0x005a98b0 */
static inline double reach_between(Spot a, float a_radius, Spot b, float b_radius)
{
    return distance_to(a, b) - ((double)a_radius + b_radius);
}

/* retail: Position::cylinder_distance @0x005a97f0 */
static inline double gap_between(Column a, Column b)
{
    const double reach = (float)reach_between(a.foot, a.radius, b.foot, b.radius);
    const double a_z = a.foot.origin.z, b_z = b.foot.origin.z;
    const double clearance = a_z <= b_z ? b_z - (a_z + a.height) : a_z - (b_z + b.height); /* @0x005a97f0 L467241 */
    const double diagonal = sqrt(clearance * clearance + reach * reach);
    if (clearance <= 0) /* @0x005a97f0 L467254 */
        return reach <= 0 ? -diagonal : reach; /* @0x005a97f0 L467256 */
    return reach <= 0 ? clearance : diagonal; /* @0x005a97f0 L467261 */
}

/* retail: CPhysicsObj::get_distance_to_object @0x0050f7a0 */
static inline double distance_between(const Body *a, const Body *b, bool as_cylinders)
{
    if (as_cylinders) /* @0x0050f7a0 L316692 */
        return gap_between(column_of(a), column_of(b));
    return distance_to(spot_of(&a->position), spot_of(&b->position));
}

/* retail: Position::heading @0x005a9520 */
static inline double heading_to(Spot from, Spot to)
{
    Vec3 level = way_to(from, to);
    level.z = 0;
    return try_normalize(&level) ? bearing(level) : 0.0; /* @0x005a9520 L467058 */
}

/* retail: Frame::get_heading @0x00535760 */
/* retail: CPhysicsObj::get_heading @0x00511540 */
static inline double facing(const Frame *f)
{
    return bearing(vec3(((double)f->up.x + f->right.x) * 0.0 + f->forward.x,
        ((double)f->up.y + f->right.y) * 0.0 + f->forward.y, 0));
}

/* retail: heading_diff @0x00528fb0 */
/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 */
static inline double clockwise(double degrees)
{
    if (fabs(degrees) < EPSILON) /* @0x00528fb0 L344743, @0x00529d80 L345632 */
        degrees = 0;
    if (degrees < -EPSILON) /* @0x00528fb0 L344745, @0x00529d80 L345634 */
        degrees += 360;
    return degrees;
}

/* How far it is from one heading to another, turning that way. */
/* retail: heading_diff @0x00528fb0 entry */
static inline double turn_between(float from, float to, bool rightward)
{
    const double degrees = clockwise((double)to - from);
    return degrees > EPSILON && !rightward ? 360 - degrees : degrees; /* @0x00528fb0 L344747 */
}

/* retail: heading_greater @0x00528f60 */
static inline bool has_turned_past(float heading, float goal, bool rightward)
{
    const bool is_right_of_goal =
        fabs((double)heading - goal) <= 180 ? heading > goal : heading < goal; /* @0x00528f60 L344721 */
    return rightward ? is_right_of_goal : !is_right_of_goal; /* @0x00528f60 L344732 */
}
