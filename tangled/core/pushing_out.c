/* Generated from spec/physics/48-pushing-out.nw; edit that file, not this one. */
#include "trees.h"

typedef struct { /* ours: the arguments of one search */
    float radius; /* how far from a node's plane both sides are searched */
    bool buried; /* the sphere's centre is in a solid leaf */
    const Polygon *polygon; /* one that the sphere touches, or null */
} Intrusion;

/* retail: BSPLEAF::sphere_intersects_solid_poly @0x0053d780 */
static bool leaf_intrusion(const Node *leaf, const Sphere *sphere, Intrusion *found,
    bool holds_center)
{
    if (leaf->count == 0) /* @0x0053d780 L364352 */
        return false;
    if (holds_center && leaf->solid) /* @0x0053d780 L364354 */
        found->buried = true;
    if (!spheres_overlap(&leaf->bounds, sphere)) /* @0x0053d780 L364356 */
        return found->buried;
    for (uint32_t i = 0; i < leaf->count; i++) { /* @0x0053d780 L364356 L364361 */
        if (polygon_touches(leaf->polygons[i], sphere)) { /* @0x0053d780 L364358 */
            found->polygon = leaf->polygons[i];
            return true;
        }
    }
    return found->buried;
}

/* retail: BSPNODE::sphere_intersects_solid_poly @0x0053cd50 */
static bool tree_intrusion(const Node *node, const Sphere *sphere, Intrusion *found,
    bool holds_center)
{
    if (is_leaf(node)) /* @0x0053cd50 L363734 */
        return leaf_intrusion(node, sphere, found, holds_center);
    if (!spheres_overlap(&node->bounds, sphere)) /* @0x0053cd50 L363724 */
        return false;
    const double height = plane_distance(node->plane, sphere->center);
    const double reach = reach_of(found->radius);
    if (height >= reach) /* @0x0053cd50 L363731 */
        return tree_intrusion(node->front, sphere, found, holds_center);
    if (height <= -reach) /* @0x0053cd50 L363741 */
        return tree_intrusion(node->back, sphere, found, holds_center);
    const Node *near = node->front, *far = node->back;
    if (height < 0) { /* @0x0053cd50 L363751 */
        near = node->back;
        far = node->front;
    }
    tree_intrusion(near, sphere, found, holds_center);
    if (found->polygon) /* @0x0053cd50 L363759 L363775 */
        return found->buried;
    return tree_intrusion(far, sphere, found, false);
}

/* retail: CPolygon::adjust_to_placement_poly @0x00538ce0 */
static void push_from_polygon(Sphere spheres[2], Vec3 intruder, const Intrusion *found, bool buries)
{
    const Vec3 n = found->polygon->plane.n;
    const double height = plane_distance(found->polygon->plane, intruder);
    double goal = found->radius;
    if (buries) { /* @0x00538ce0 L360151 */
        if (found->buried) /* @0x00538ce0 L360154 */
            goal = -goal;
        if (height <= 0) /* @0x00538ce0 L360156 */
            goal = -goal;
    }
    const double push = goal - height;
    spheres[0].center = back_along(spheres[0].center, n, -push);
    spheres[1].center = back_along(spheres[1].center, n, -push);
}

/* retail: BSPTREE::placement_insert @0x00539960 */
static Result follow_foot(Path *path, Vec3 foot, int tries)
{
    if (tries == 0) /* @0x00539960 L360861 L360894 */
        return RESULT_OK;
    const Vec3 was = path->local.spheres[0].center;
    if (path->sphere_count > 1) { /* @0x00539960 L360852 */
        path_nudge(path, position_vector_out(path->local.position, vec_sub(foot, was)));
        return RESULT_ADJUSTED;
    }
    const Frame *f = &path->local.position->frame;
    const double x = (double)foot.x - was.x, y = (double)foot.y - was.y, z = (double)foot.z - was.z;
    const Vec3 offset = vec3(x * f->right.x + y * f->forward.x + z * f->up.x,
        x * f->right.y + y * f->forward.y + z * f->up.y,
        x * f->right.z + y * f->forward.z + z * f->up.z);
    path_nudge(path, offset);
    return RESULT_ADJUSTED;
}

/* retail: BSPTREE::placement_insert @0x00539960 entry */
Result push_out_of_tree(Transition *t, const Shape *shape)
{
    Path *path = &t->path;
    Sphere spheres[2] = {path->local.spheres[0], path->local.spheres[1]};
    const bool buries = can_be_buried(path);
    Intrusion found = {.radius = spheres[0].radius};
    for (int tries = 0; tries < 20; tries++) { /* @0x00539960 L360836 L360891 */
        found.buried = false;
        const Sphere *intruder = &spheres[0];
        if (!tree_intrusion(shape->root, intruder, &found, buries)) { /* @0x00539960 L360840 */
            intruder = &spheres[1];
            if (path->sphere_count == 1 || /* @0x00539960 L360852 */
                !tree_intrusion(shape->root, intruder, &found, buries)) /* @0x00539960 L360854 */
                return follow_foot(path, spheres[0].center, tries);
        }
        if (!found.polygon) { /* @0x00539960 L360847 L360878 */
            found.radius += found.radius;
            continue;
        }
        push_from_polygon(spheres, intruder->center, &found, buries);
        found.polygon = NULL;
        found.radius = spheres[0].radius;
    }
    return RESULT_COLLIDED;
}
