/* Generated from spec/physics/42-trees.nw; edit that file, not this one. */
#include "trees.h"

/* retail: CPolygon::pos_hits_sphere @0x005394f0 */
static inline bool polygon_blocks(const Polygon *polygon, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched)
{
    if (!polygon_touches(polygon, sphere)) /* @0x005394f0 L360501 */
        return false;
    *touched = polygon;
    return !(dot(polygon->plane.n, *move) >= 0); /* @0x005394f0 L360503 */
}

/* retail: BSPLEAF::sphere_intersects_poly @0x0053d580 */
static bool leaf_blocks(const Node *leaf, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched)
{
    if (!is_worth_trying(leaf, sphere)) /* @0x0053d580 L364209 */
        return false;
    for (uint32_t i = 0; i < leaf->count; i++) /* @0x0053d580 L364212 L364217 */
        if (polygon_blocks(leaf->polygons[i], sphere, move, touched)) /* @0x0053d580 L364214 */
            return true;
    return false;
}

/* retail: BSPNODE::sphere_intersects_poly @0x0053ca30 */
bool tree_blocks(const Node *node, const Sphere *sphere, const Vec3 *move, const Polygon **touched)
{
    if (is_leaf(node)) /* @0x0053ca30 L363542 */
        return leaf_blocks(node, sphere, move, touched);
    if (!spheres_overlap(&node->bounds, sphere)) /* @0x0053ca30 L363532 */
        return false;
    const double height = plane_distance(node->plane, sphere->center);
    const double reach = reach_of(sphere->radius);
    if (height >= reach) /* @0x0053ca30 L363539 */
        return tree_blocks(node->front, sphere, move, touched);
    if (height <= -reach) /* @0x0053ca30 L363548 */
        return tree_blocks(node->back, sphere, move, touched);
    if (tree_blocks(node->front, sphere, move, touched)) /* @0x0053ca30 L363557 */
        return true;
    return tree_blocks(node->back, sphere, move, touched);
}

/* retail: BSPLEAF::sphere_intersects_solid @0x0053d5f0 */
static bool leaf_overlaps(const Node *leaf, const Sphere *sphere, bool holds_center)
{
    if (leaf->count == 0) /* @0x0053d5f0 L364245 */
        return false;
    if (holds_center && leaf->solid) /* @0x0053d5f0 L364247 */
        return true;
    if (!spheres_overlap(&leaf->bounds, sphere)) /* @0x0053d5f0 L364251 */
        return false;
    for (uint32_t i = 0; i < leaf->count; i++) /* @0x0053d5f0 L364256 */
        if (polygon_touches(leaf->polygons[i], sphere)) /* @0x0053d5f0 L364253 */
            return true;
    return false;
}

/* retail: BSPNODE::sphere_intersects_solid @0x0053caf0 */
bool tree_overlaps(const Node *node, const Sphere *sphere, bool holds_center)
{
    if (is_leaf(node)) /* @0x0053caf0 L363592 */
        return leaf_overlaps(node, sphere, holds_center);
    if (!spheres_overlap(&node->bounds, sphere)) /* @0x0053caf0 L363584 */
        return false;
    const double height = plane_distance(node->plane, sphere->center);
    const double reach = reach_of(sphere->radius);
    if (height >= reach) /* @0x0053caf0 L363591 */
        return tree_overlaps(node->front, sphere, holds_center);
    if (height <= -reach) /* @0x0053caf0 L363593 */
        return tree_overlaps(node->back, sphere, holds_center);
    const bool behind = height < 0; /* @0x0053caf0 L363596 */
    if (tree_overlaps(node->front, sphere, holds_center && !behind)) /* @0x0053caf0 L363598 L363606 */
        return true;
    return tree_overlaps(node->back, sphere, holds_center && behind);
}

/* retail: CPolygon::walkable_hits_sphere @0x00539560 */
static inline bool is_ground(const Polygon *polygon, const Path *path, const Sphere *foot)
{
    if (!(dot(polygon->plane.n, path->local.up) > path->allowance)) /* @0x00539560 L360528 */
        return false;
    return polygon_touches(polygon, foot);
}

/* retail: BSPLEAF::hits_walkable @0x0053d670 */
static bool leaf_has_footing(const Node *leaf, const Path *path)
{
    const Sphere *foot = &path->local.spheres[0];
    if (!is_worth_trying(leaf, foot)) /* @0x0053d670 L364284 L364286 */
        return false;
    for (uint32_t i = 0; i < leaf->count; i++) /* @0x0053d670 L364292 */
        if (is_ground(leaf->polygons[i], path, foot) && /* @0x0053d670 L364288 */
            polygon_supports_within_half(leaf->polygons[i], foot, path->local.up))
            return true;
    return false;
}

/* retail: BSPNODE::hits_walkable @0x0053cbd0 */
bool tree_has_footing(const Node *node, const Path *path)
{
    const Sphere *foot = &path->local.spheres[0];
    if (is_leaf(node)) /* @0x0053cbd0 L363635 */
        return leaf_has_footing(node, path);
    if (!spheres_overlap(&node->bounds, foot)) /* @0x0053cbd0 L363625 */
        return false;
    const double height = plane_distance(node->plane, foot->center);
    const double reach = reach_of(foot->radius);
    if (height >= reach) /* @0x0053cbd0 L363632 */
        return tree_has_footing(node->front, path);
    if (height <= -reach) /* @0x0053cbd0 L363640 */
        return tree_has_footing(node->back, path);
    if (tree_has_footing(node->front, path)) /* @0x0053cbd0 L363648 */
        return true;
    return tree_has_footing(node->back, path);
}

/* retail: CPolygon::adjust_sphere_to_plane @0x00538210 */
static bool lift_to_plane(Lift *lift, Plane plane)
{
    const double height = plane_distance(plane, lift->foot.center);
    const double climb = dot(plane.n, lift->move);
    double share;
    if (climb > EPSILON) /* @0x00538210 L359557 */
        share = (-lift->foot.radius - height) / climb;
    else if (climb >= -EPSILON) /* @0x00538210 L359559 */
        return false;
    else
        share = (height - lift->foot.radius) / climb;
    const double descent = (1.0 - share) * lift->path->descent;
    if (descent >= lift->path->descent || (float)descent < -0.5f) /* @0x00538210 L359575 */
        return false;
    lift->foot.center = back_along(lift->foot.center, lift->move, share);
    lift->path->descent = (float)descent;
    return true;
}

/* retail: BSPLEAF::find_walkable @0x0053d6f0 */
static void leaf_lift(const Node *leaf, Lift *lift)
{
    if (!is_worth_trying(leaf, &lift->foot)) /* @0x0053d6f0 L364319 L364321 */
        return;
    for (uint32_t i = 0; i < leaf->count; i++) { /* @0x0053d6f0 L364324 L364338 */
        const Polygon *polygon = leaf->polygons[i];
        if (is_ground(polygon, lift->path, &lift->foot) && /* @0x0053d6f0 L364328 */
            lift_to_plane(lift, polygon->plane)) /* @0x0053d6f0 L364330 */
            lift->ground = polygon;
    }
}

/* retail: BSPNODE::find_walkable @0x0053cc80 */
void tree_lift(const Node *node, Lift *lift)
{
    if (is_leaf(node)) { /* @0x0053cc80 L363682 */
        leaf_lift(node, lift);
        return;
    }
    if (!spheres_overlap(&node->bounds, &lift->foot)) /* @0x0053cc80 L363671 */
        return;
    const double height = plane_distance(node->plane, lift->foot.center);
    const double reach = reach_of(lift->foot.radius);
    if (height >= reach) { /* @0x0053cc80 L363678 */
        tree_lift(node->front, lift);
    } else if (height <= -reach) { /* @0x0053cc80 L363691 */
        tree_lift(node->back, lift);
    } else {
        tree_lift(node->front, lift);
        tree_lift(node->back, lift);
    }
}
