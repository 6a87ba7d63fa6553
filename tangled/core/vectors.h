/* Generated from spec/physics/10-vectors.nw; edit that file, not this one. */
#pragma once

#include "acphys.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunknown-pragmas"
#pragma GCC optimize("fp-contract=off", "no-tree-slp-vectorize", "no-tree-loop-vectorize")
#pragma STDC FP_CONTRACT OFF
#pragma GCC diagnostic pop

typedef acp_vec3 Vec3;
typedef acp_plane Plane;
typedef acp_sphere Sphere;
typedef acp_cylinder Cylinder;

/* Retail's one tolerance, for lengths, squared lengths and cosines alike. */
#define EPSILON 0.0002f /* ours: retail has no name for it that survives */

/* A vector from three values, each rounded as a store rounds it. */
static inline Vec3 vec3(double x, double y, double z)
{
    return (Vec3){(float)x, (float)y, (float)z};
}

/* retail: Vector3::operator+ @0x0043d710 */
static inline Vec3 vec_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

/* retail: Vector3::operator- @0x0043d740 */
/* retail: AC1Legacy::Vector3::operator- @0x004524c0 */
static inline Vec3 vec_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec_negate(Vec3 v)
{
    return (Vec3){-v.x, -v.y, -v.z};
}

/* Scales by a factor that retail holds in a float. */
/* retail: Vector3::operator* @0x0043d770 */
/* retail: operator* @0x00455e10 */
static inline Vec3 vec_times(Vec3 v, float factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* Scales by a factor that retail has not rounded. */
static inline Vec3 vec_scale(Vec3 v, double factor)
{
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

/* retail: Vector3::operator/= @0x00451aa0 */
static inline Vec3 vec_divide(Vec3 v, float divisor)
{
    return vec_scale(v, 1.0 / divisor);
}

/* The commonest order: z and y first, then x. */
static inline double dot(Vec3 a, Vec3 b)
{
    return (double)a.z * b.z + (double)a.y * b.y + (double)a.x * b.x;
}

static inline double dot_xyz(Vec3 a, Vec3 b)
{
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z;
}

static inline double dot_zxy(Vec3 a, Vec3 b)
{
    return (double)a.z * b.z + (double)a.x * b.x + (double)a.y * b.y;
}

static inline Vec3 cross(Vec3 a, Vec3 b)
{
    return vec3((double)a.y * b.z - (double)a.z * b.y,
        (double)a.z * b.x - (double)a.x * b.z,
        (double)a.x * b.y - (double)a.y * b.x);
}

/* The direction of a vector that is known not to be zero. */
/* retail: Vector3::Normalize @0x0043e6e0 */
/* retail: AC1Legacy::Vector3::normalize @0x00452400 */
static inline Vec3 vec_unit(Vec3 v)
{
    return vec_scale(v, 1.0 / sqrt(dot_xyz(v, v)));
}

/* Makes `v` a unit vector, unless it is too short to have a direction. */
/* retail: AC1Legacy::Vector3::normalize_check_small @0x00452460 */
static inline bool try_normalize(Vec3 *v)
{
    const double length = sqrt(dot_xyz(*v, *v));
    if (!(length >= EPSILON)) /* @0x00452460 L143628 */
        return false;
    *v = vec_scale(*v, 1.0 / length);
    return true;
}

/* retail: Vector3Math::AreEqual @0x00424ce0 */
/* retail: AC1Legacy::Vector3::operator== @0x00509f10 */
/* retail: Vector3::operator!= @0x0045f9f0 */
static inline bool vec_near(Vec3 a, Vec3 b)
{
    return fabs((double)a.x - b.x) <= EPSILON && fabs((double)a.y - b.y) <= EPSILON &&
        fabs((double)a.z - b.z) <= EPSILON;
}

/* retail: AC1Legacy::Vector3::is_zero @0x0050e7b0 */
static inline bool vec_is_tiny(Vec3 v)
{
    return fabsf(v.x) < EPSILON && fabsf(v.y) < EPSILON && fabsf(v.z) < EPSILON;
}

/* retail: Plane::Plane @0x00536a20 */
static inline Plane plane_through(Vec3 normal, Vec3 point)
{
    return (Plane){normal, (float)-dot(point, normal)};
}

/* How far `point` is in front of the plane. */
static inline double plane_distance(Plane plane, Vec3 point)
{
    return dot(point, plane.n) + plane.d;
}

/* `v` less `amount` of `normal`. Retail rounds the vertical product and not the other two. */
static inline Vec3 remove_along(Vec3 v, Vec3 normal, double amount)
{
    return vec3(v.x - amount * normal.x, v.y - amount * normal.y, v.z - (float)(amount * normal.z));
}

/* The offset along the plane that covers the same ground. A wall has none. */
/* retail: Plane::snap_to_plane @0x00509c50 */
static inline Vec3 snap_to_plane(Plane plane, Vec3 offset)
{
    if (!(fabsf(plane.n.z) > EPSILON)) /* @0x00509c50 L311529 */
        return offset;
    const double per_z = 1.0 / plane.n.z;
    const double level = (double)offset.y * plane.n.y + (double)offset.x * plane.n.x;
    offset.z = (float)(-(level + plane.d) * per_z - per_z * -plane.d);
    return offset;
}

static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline bool is_negative_zero(float value)
{
    return bits_of(value) == 0x80000000;
}
