/* Generated from spec/physics/42-trees.nw; edit that file, not this one. */
#pragma once

#include "shapes.h"
#include "transition.h"

/* How near a surface must be to a sphere's centre for the two to touch. */
static inline double reach_of(float radius)
{
    return (double)radius - EPSILON;
}

/* `point` less `amount` times `direction`, with y and z stored on the way. */
static inline Vec3 back_along(Vec3 point, Vec3 direction, double amount)
{
    return (Vec3){(float)(point.x - amount * direction.x), point.y - (float)(amount * direction.y),
        point.z - (float)(amount * direction.z)};
}

bool polygon_touches(const Polygon *polygon, const Sphere *sphere);
bool polygon_supports_within_half(const Polygon *polygon, const Sphere *sphere, Vec3 up);

/* retail: CSphere::intersects @0x005344a0 */
static inline bool spheres_overlap(const Sphere *a, const Sphere *b)
{
    const double x = (double)a->center.x - b->center.x, y = (double)a->center.y - b->center.y;
    const double z = (double)a->center.z - b->center.z, both = (double)a->radius + b->radius;
    return z * z + y * y + x * x - both * both < EPSILON;
}

static inline bool is_leaf(const Node *node)
{
    return !node->front;
}

/* Whether a leaf has any polygons that the sphere might touch. */
static inline bool is_worth_trying(const Node *leaf, const Sphere *sphere)
{
    return leaf->count > 0 && spheres_overlap(&leaf->bounds, sphere);
}

typedef struct { /* ours: the arguments of one search */
    Path *path;
    Vec3 move; /* what is left of the descent, in the tree's frame */
    Sphere foot; /* as lifted so far */
    const Polygon *ground; /* the last to lift it, or null */
} Lift;

bool tree_blocks(const Node *node, const Sphere *sphere, const Vec3 *move, const Polygon **touched);
bool tree_overlaps(const Node *node, const Sphere *sphere, bool holds_center);
bool is_clear_of(const Shape *shape, const Path *path);
bool tree_has_footing(const Node *node, const Path *path);
void tree_lift(const Node *node, Lift *lift);

/* retail: BSPTREE::find_collisions @0x0053a440 */
/* retail: BSPTREE::placement_insert @0x00539960 */
static inline bool can_be_buried(const Path *path)
{
    return !(path->against_building && path->reaches_indoors); /* @0x0053a440 L361347, @0x00539960 L360833 */
}

Result clip_to_tree(Transition *t, const Node *root, const Polygon *polygon, float scale);
