/* Generated from spec/physics/42-trees.nw; edit that file, not this one. */
#include "trees.h"

/* The subtrees that a search has yet to enter. */
typedef struct {
    size_t count;
    const Node *pending[ACP_MAX_TREE_DEPTH + 1];
} Walk;

static inline void begin_walk(Walk *walk, const Node *root)
{
    walk->count = 1;
    walk->pending[0] = root;
}

/* The next leaf with polygons that the search reaches, or null. */
/* AC-66 */
__attribute__((always_inline)) static inline const Node *next_leaf(Walk *walk, const Sphere *given)
{
    const Sphere sphere = *given;
    const double reach = reach_of(sphere.radius);
    while (walk->count > 0) { /* AC-66 */
        const Node *node = walk->pending[--walk->count];
        while (node->is_tight || (!is_leaf(node) && spheres_overlap(&node->bounds, &sphere))) { /* AC-66 */
            const double height = plane_distance(node->plane, sphere.center);
            if (height >= reach) { /* AC-66 */
                node = node->front;
            } else if (height <= -reach) { /* AC-66 */
                node = node->back;
            } else if (spheres_overlap(&node->bounds, &sphere)) { /* AC-66 */
                walk->pending[walk->count++] = node->back;
                node = node->front;
            } else {
                break;
            }
        }
        if (node->count > 0) /* AC-66 */
            return node;
    }
    return NULL;
}

/* AC-66 */
static bool is_within(const Polygon *polygon, Sphere bounds)
{
    bool within = true;
    for (uint32_t i = 0; i < polygon->count && within; i++) { /* AC-66 */
        const Vec3 corner = polygon->corners[i], out = vec_sub(corner, bounds.center);
        const Vec3 in = vec_sub(corner, polygon->corners[(i + polygon->count - 1) % polygon->count]);
        const Vec3 on = vec_sub(polygon->corners[(i + 1) % polygon->count], corner);
        within = sqrt(dot(out, out)) <= bounds.radius + EPSILON / 4.0 && dot(on, on) > 1e-4 &&
            fabs(plane_distance(polygon->plane, corner)) < 2e-5 && dot(vec_unit(in), vec_unit(on)) > -0.98;
    }
    return within;
}

/* Whether all the polygons below `node` are within the bounds of `top`. */
/* AC-66 */
static bool are_within(const Node *node, Node *top, int64_t *budget)
{
    if (--*budget < 0) /* AC-66 */
        return false;
    if (!is_leaf(node)) /* AC-66 */
        return are_within(node->front, top, budget) && are_within(node->back, top, budget);
    top->is_hollow &= !node->solid;
    for (uint32_t i = 0; i < node->count; i++) { /* AC-66 */
        *budget -= node->polygons[i]->count;
        if (*budget < 0 || !is_within(node->polygons[i], top->bounds)) /* AC-66 */
            return false;
    }
    return true;
}

/* AC-66 */
void mark_tight_nodes(Node *nodes, uint32_t count)
{
    int64_t budget = 100000;
    for (Node *node = nodes; node < nodes + count; node++) { /* AC-66 */
        const Sphere bounds = node->bounds;
        node->is_hollow = true;
        node->is_tight = !is_leaf(node) && sqrt(dot(bounds.center, bounds.center)) + bounds.radius < 50 &&
            are_within(node, node, &budget);
    }
}

/* AC-66 */
void box_polygons(Shape *shape, const Polygon *polygons, uint32_t count)
{
    if (!shape->root->is_tight || count > 48) /* AC-66 */
        return;
    shape->box_groups = (count + 3) / 4;
    for (uint32_t i = 0; i < shape->box_groups * 4; i++) { /* AC-66 */
        const Polygon *polygon = &polygons[i % count];
        for (int axis = 0; axis < 3; axis++) { /* AC-66 */
            float low = INFINITY, high = -INFINITY;
            for (const Vec3 *c = polygon->corners; c < polygon->corners + polygon->count; c++) { /* AC-66 */
                const float along[] = {c->x, c->y, c->z};
                low = fminf(low, along[axis]);
                high = fmaxf(high, along[axis]);
            }
            LANE(shape->boxes[i / 4].low[axis], i % 4) = low;
            LANE(shape->boxes[i / 4].high[axis], i % 4) = high;
        }
    }
}

/* Whether the tree is sure to answer OK, and to leave nothing on the path. */
/* AC-66 */
bool is_clear_of(const Shape *shape, const Path *path)
{
    const bool is_overlap = path->insert == INSERT_PLACING || path->against_ethereal;
    if (shape->box_groups == 0 || (is_overlap && !shape->root->is_hollow)) /* AC-66 */
        return false;
    const Sphere *foot = &path->local.spheres[0], *head = &path->local.spheres[path->sphere_count - 1];
    const Vec3 c = foot->center;
    if (!(head->center.x == c.x && head->center.y == c.y && head->center.z >= c.z && /* AC-66 */
            head->radius <= foot->radius && foot->radius < 16))
        return false;
    const float r = foot->radius - EPSILON / 2;
    Truths near = {0};
    for (uint32_t i = 0; i < shape->box_groups; i++) { /* AC-66 */
        const Lanes *low = shape->boxes[i].low, *high = shape->boxes[i].high;
        near |= lanes_below(low[0], c.x + r) & lanes_above(high[0], c.x - r) &
            lanes_below(low[1], c.y + r) & lanes_above(high[1], c.y - r) &
            lanes_below(low[2], head->center.z + r) & lanes_above(high[2], c.z - r);
    }
    return !any(near);
}

__attribute__((noinline)) static bool walk_blocks(const Node *node, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched);
__attribute__((noinline)) static bool walk_overlaps(const Node *node, const Sphere *sphere);
__attribute__((noinline)) static bool walk_has_footing(const Node *node, const Sphere *foot, const Path *path);
__attribute__((noinline)) static void walk_lift(const Node *node, Lift *lift);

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

__attribute__((noinline)) static bool node_blocks(const Node *node, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched);

/* AC-66 */
bool tree_blocks(const Node *node, const Sphere *sphere, const Vec3 *move, const Polygon **touched)
{
    if (node->is_tight && sphere->radius < 16) /* AC-66 */
        return walk_blocks(node, sphere, move, touched);
    return node_blocks(node, sphere, move, touched);
}

/* retail: BSPNODE::sphere_intersects_poly @0x0053ca30 */
static bool node_blocks(const Node *node, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched)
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
    for (uint32_t i = 0; i < leaf->count; i++) /* @0x0053d5f0 L364251 L364256 */
        if (polygon_touches(leaf->polygons[i], sphere)) /* @0x0053d5f0 L364253 */
            return true;
    return false;
}

__attribute__((noinline)) static bool node_overlaps(const Node *node, const Sphere *sphere, bool holds_center);

/* AC-66 */
bool tree_overlaps(const Node *node, const Sphere *sphere, bool holds_center)
{
    if (node->is_tight && node->is_hollow && sphere->radius < 16) /* AC-66 */
        return walk_overlaps(node, sphere);
    return node_overlaps(node, sphere, holds_center);
}

/* retail: BSPNODE::sphere_intersects_solid @0x0053caf0 */
static bool node_overlaps(const Node *node, const Sphere *sphere, bool holds_center)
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
    for (uint32_t i = 0; i < leaf->count; i++) /* @0x0053d670 L364286 L364292 */
        if (is_ground(leaf->polygons[i], path, foot) && /* @0x0053d670 L364288 */
            polygon_supports_within_half(leaf->polygons[i], foot, path->local.up))
            return true;
    return false;
}

__attribute__((noinline)) static bool node_has_footing(const Node *node, const Path *path);

/* AC-66 */
bool tree_has_footing(const Node *node, const Path *path)
{
    if (node->is_tight && path->local.spheres[0].radius < 16) /* AC-66 */
        return walk_has_footing(node, &path->local.spheres[0], path);
    return node_has_footing(node, path);
}

/* retail: BSPNODE::hits_walkable @0x0053cbd0 */
static bool node_has_footing(const Node *node, const Path *path)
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

__attribute__((noinline)) static void node_lift(const Node *node, Lift *lift);

/* AC-66 */
void tree_lift(const Node *node, Lift *lift)
{
    if (node->is_tight && lift->foot.radius < 16) /* AC-66 */
        walk_lift(node, lift);
    else
        node_lift(node, lift);
}

/* retail: BSPNODE::find_walkable @0x0053cc80 */
static void node_lift(const Node *node, Lift *lift)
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

/* AC-66 */
static bool walk_blocks(const Node *node, const Sphere *sphere, const Vec3 *move,
    const Polygon **touched)
{
    Walk walk;
    for (begin_walk(&walk, node); (node = next_leaf(&walk, sphere));) /* AC-66 */
        if (leaf_blocks(node, sphere, move, touched)) /* AC-66 */
            return true;
    return false;
}

/* AC-66 */
static bool walk_overlaps(const Node *node, const Sphere *sphere)
{
    Walk walk;
    for (begin_walk(&walk, node); (node = next_leaf(&walk, sphere));) /* AC-66 */
        if (leaf_overlaps(node, sphere, false)) /* AC-66 */
            return true;
    return false;
}

/* AC-66 */
static bool walk_has_footing(const Node *node, const Sphere *foot, const Path *path)
{
    Walk walk;
    for (begin_walk(&walk, node); (node = next_leaf(&walk, foot));) /* AC-66 */
        if (leaf_has_footing(node, path)) /* AC-66 */
            return true;
    return false;
}

/* AC-66 */
static void walk_lift(const Node *node, Lift *lift)
{
    Walk walk;
    for (begin_walk(&walk, node); (node = next_leaf(&walk, &lift->foot));) /* AC-66 */
        leaf_lift(node, lift);
}
