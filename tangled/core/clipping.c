/* Generated from spec/physics/46-clipping.nw; edit that file, not this one. */
#include "trees.h"

/* retail: CPolygon::adjust_sphere_to_poly @0x00538170 */
static double time_to_plane(Plane plane, float radius, Vec3 start, Vec3 move)
{
    const float height = (float)plane_distance(plane, start);
    if (!(radius <= fabsf(height))) /* @0x00538170 L359511 */
        return 1;
    const double climb = dot(plane.n, move);
    if (!(fabs(climb) >= EPSILON)) /* @0x00538170 L359514 */
        return 0;
    const double goal = height <= 0 ? -radius : radius; /* @0x00538170 L359517 */
    return (goal - height) / climb;
}

enum {
    CLIP_TESTS = 15
};

static Vec3 point_at_time(Vec3 start, Vec3 move, double time)
{
    return (Vec3){start.x + (float)(move.x * time), start.y + (float)(move.y * time),
        (float)(start.z + move.z * time)};
}

/* Moves `sphere` back towards `start` until it is free. False if the search gives up. */
/* retail: BSPTREE::adjust_to_plane @0x00539bf0 */
static bool find_first_contact(const Node *root, Sphere *sphere, Vec3 start, const Polygon *polygon)
{
    const Vec3 move = vec_sub(sphere->center, start);
    double free_at = 0, blocked_at = 1;
    int tests = 0;
    for (;;) { /* @0x00539bf0 L360950 */
        const double time = time_to_plane(polygon->plane, sphere->radius, start, move);
        if (time == 1) /* @0x00539bf0 L360954 */
            break;
        sphere->center = point_at_time(start, move, time);
        if (!tree_blocks(root, sphere, &move, &polygon)) { /* @0x00539bf0 L360968 */
            free_at = time;
            break;
        }
        blocked_at = time;
        if (++tests >= CLIP_TESTS) /* @0x00539bf0 L360979 */
            return false;
    }
    do {
        const double middle = (free_at + blocked_at) * 0.5;
        sphere->center = point_at_time(start, move, middle);
        if (tree_blocks(root, sphere, &move, &polygon)) /* @0x00539bf0 L360998 */
            blocked_at = middle;
        else
            free_at = middle;
        if (blocked_at - free_at < 0.02f) /* @0x00539bf0 L361006 */
            break;
    } while (++tests < CLIP_TESTS); /* @0x00539bf0 L361010 */
    sphere->center = point_at_time(start, move, free_at);
    return true;
}

/* retail: BSPTREE::collide_with_pt @0x0053a090 */
Result clip_to_tree(Transition *t, const Node *root, const Polygon *polygon, float scale)
{
    const LocalView *local = &t->path.local;
    const Vec3 normal = position_vector_out(local->position, polygon->plane.n);
    if (!t->mover.perfect_clip) { /* @0x0053a090 L361136 */
        set_collision_normal(&t->record, normal);
        return RESULT_COLLIDED;
    }
    Sphere sphere = local->spheres[0];
    if (!find_first_contact(root, &sphere, local->current_centers[0], polygon)) /* @0x0053a090 L361158 */
        return RESULT_COLLIDED;
    set_collision_normal(&t->record, normal);
    const Vec3 back = vec_sub(sphere.center, local->spheres[0].center);
    path_nudge(&t->path, vec_times(position_vector_out(local->position, back), scale));
    return RESULT_ADJUSTED;
}
