/* Generated from spec/physics/45-meeting-a-shape.nw; edit that file, not this one. */
#include "sliding.h"
#include "trees.h"

/* retail: BSPTREE::find_collisions @0x0053a440 */
static Result forbid_overlap(const Path *path, const Node *root)
{
    const Sphere *spheres = path->local.spheres;
    const bool buries = can_be_buried(path);
    if (tree_overlaps(root, &spheres[0], buries) || /* @0x0053a440 L361349 */
        (path->sphere_count > 1 && tree_overlaps(root, &spheres[1], buries)))
        return RESULT_COLLIDED;
    return RESULT_OK;
}

/* retail: BSPTREE::check_walkable @0x00539ed0 */
static Result report_footing(const Path *path, const Node *root)
{
    return (Result)(RESULT_OK + tree_has_footing(root, path));
}

/* A plane of `from`'s frame, in the landblock of the cell `block`. */
/* retail: Plane::localtoglobal @0x005aa0a0 */
static Plane plane_in_block(uint32_t block, const Position *from, Plane plane)
{
    const Frame *f = &from->frame;
    const Vec3 n = plane.n;
    const Vec3 normal = vec3(dot(frame_xs(f), n), dot(frame_ys(f), n), dot(frame_zs(f), n));
    return plane_through(normal, point_in_block(block, from, vec_times(n, -plane.d)));
}

/* Moves the candidate by `offset`, in the world's axes and the shape's scale, onto its ground. */
static Result rest_on_polygon(Transition *t, const Lift *lift, Vec3 offset, float scale)
{
    Path *path = &t->path;
    path_nudge(path, vec_times(offset, scale));
    Plane plane = plane_in_block(path->candidate.cell, path->local.position, lift->ground->plane);
    plane.d *= scale;
    set_contact(&t->record, plane, false, path->candidate.cell);
    path_note_support(path, lift->ground, lift->foot, scale);
    return RESULT_ADJUSTED;
}

/* The way from `a` to `b` in the world's axes, rounded only when it has been turned. */
static Vec3 offset_out(const Frame *f, Vec3 a, Vec3 b)
{
    const double x = (double)b.x - a.x, y = (double)b.y - a.y, z = (double)b.z - a.z;
    return vec3(z * f->up.x + y * f->forward.x + x * f->right.x,
        z * f->up.y + y * f->forward.y + x * f->right.y,
        z * f->up.z + y * f->forward.z + x * f->right.z);
}

/* retail: BSPTREE::step_sphere_down @0x0053a210 */
static Result step_down_onto_tree(Transition *t, const Node *root, float scale)
{
    Path *path = &t->path;
    const Vec3 up = path->local.up;
    const double drop = -((double)path->step_down_depth * path->descent), shrink = 1.0 / scale;
    const Vec3 move = vec3((float)(drop * up.x) * shrink, (float)(drop * up.y) * (float)shrink,
        drop * up.z * (float)shrink);
    Lift lift = {path, move, path->local.spheres[0], NULL};
    tree_lift(root, &lift);
    if (!lift.ground) /* @0x0053a210 L361245 */
        return RESULT_OK;
    const Vec3 offset = offset_out(&path->local.position->frame, path->local.spheres[0].center,
        lift.foot.center);
    return rest_on_polygon(t, &lift, offset, scale);
}

/* retail: BSPTREE::find_collisions @0x0053a440 */
static Result land_on_tree(Transition *t, const Node *root, Vec3 move, float scale)
{
    Path *path = &t->path;
    Lift lift = {path, move, path->local.spheres[0], NULL};
    tree_lift(root, &lift);
    if (!lift.ground) /* @0x0053a440 L361378 */
        return RESULT_OK;
    const Vec3 lifted = vec_sub(lift.foot.center, path->local.spheres[0].center);
    return rest_on_polygon(t, &lift, position_vector_out(path->local.position, lifted), scale);
}

/* retail: BSPTREE::slide_sphere @0x00539e50 */
static Result slide_along_polygon(Transition *t, const Polygon *polygon)
{
    const Path *path = &t->path;
    Vec3 normal = frame_vector_out(&path->local.position->frame, polygon->plane.n);
    return slide_sphere(t, &path->spheres[0], &normal, path->current_centers[0]);
}

/* retail: BSPTREE::find_collisions @0x0053a440 */
static Result walk_into_tree(Transition *t, const Node *root, Vec3 move)
{
    Path *path = &t->path;
    const Position *place = path->local.position;
    const Polygon *at_foot = NULL, *at_head = NULL;
    if (tree_blocks(root, &path->local.spheres[0], &move, &at_foot)) /* @0x0053a440 L361413 */
        return step_up_or_slide(t, frame_vector_out(&place->frame, at_foot->plane.n));
    if (path->sphere_count == 1) /* @0x0053a440 L361420 */
        return RESULT_OK;
    if (tree_blocks(root, &path->local.spheres[1], &move, &at_head)) /* @0x0053a440 L361422 */
        return slide_along_polygon(t, at_head);
    if (at_head) /* @0x0053a440 L361428 */
        path_note_graze(path, false, position_vector_out(place, at_head->plane.n));
    else if (at_foot) /* @0x0053a440 L361437 */
        path_note_graze(path, true, position_vector_out(place, at_foot->plane.n));
    return RESULT_OK;
}

/* The polygon that blocks the sphere, or else one that it grazes, or null. */
static const Polygon *polygon_met(const Node *root, const Sphere *sphere, Vec3 move)
{
    const Polygon *touched = NULL;
    tree_blocks(root, sphere, &move, &touched);
    return touched;
}

/* retail: BSPTREE::find_collisions @0x0053a440 */
static Result stop_at_tree(Transition *t, const Node *root, Vec3 move, float scale)
{
    const Polygon *polygon = polygon_met(root, &t->path.local.spheres[0], move);
    if (polygon) /* @0x0053a440 L361477 */
        return clip_to_tree(t, root, polygon, scale);
    return RESULT_OK;
}

/* retail: BSPTREE::find_collisions @0x0053a440 */
static Result fly_into_tree(Transition *t, const Node *root, Vec3 move)
{
    Path *path = &t->path;
    const Polygon *at_foot = polygon_met(root, &path->local.spheres[0], move);
    if (at_foot) { /* @0x0053a440 L361451 */
        path_ask_to_land(path, position_vector_out(path->local.position, at_foot->plane.n));
        path->allowance = LANDING_Z;
        return RESULT_ADJUSTED;
    }
    const Polygon *at_head = NULL;
    if (path->sphere_count > 1) /* @0x0053a440 L361463 */
        at_head = polygon_met(root, &path->local.spheres[1], move);
    if (at_head) { /* @0x0053a440 L361463 */
        set_collision_normal(&t->record, position_vector_out(path->local.position, at_head->plane.n));
        return RESULT_COLLIDED;
    }
    return RESULT_OK;
}

/* retail: BSPTREE::find_collisions @0x0053a440 entry */
Result collide_with_tree(Transition *t, const Shape *shape, float scale)
{
    const Path *path = &t->path;
    const Node *root = shape->root;
    if (!path->stepping_down && is_clear_of(shape, path)) /* AC-66 */
        return RESULT_OK;
    if (path->insert == INSERT_PLACING || path->against_ethereal) /* @0x0053a440 L361344 */
        return forbid_overlap(path, root);
    if (path->probing) /* @0x0053a440 L361356 */
        return report_footing(path, root);
    if (path->stepping_down) /* @0x0053a440 L361358 */
        return step_down_onto_tree(t, root, scale);
    const Vec3 move = vec_sub(path->local.spheres[0].center, path->local.current_centers[0]);
    if (path->landing) /* @0x0053a440 L361360 */
        return land_on_tree(t, root, move, scale);
    if (t->mover.in_contact) /* @0x0053a440 L361411 */
        return walk_into_tree(t, root, move);
    if (t->mover.path_clipped) /* @0x0053a440 L361449 */
        return stop_at_tree(t, root, move, scale);
    return fly_into_tree(t, root, move);
}

/* retail: CGfxObj::find_obj_collisions @0x00534700 */
/* retail: BSPTREE::GetSphere @0x005397e0 */
Result collide_with_shape(Transition *t, const Shape *shape, float scale)
{
    const Path *path = &t->path;
    for (uint32_t i = 0; i < path->sphere_count; i++) { /* @0x00534700 L356533 L356537 L356547 */
        if (!spheres_overlap(&shape->bounds, &path->local.spheres[i])) /* @0x00534700 L356543 */
            continue;
        if (path->insert == INSERT_FIRST_PLACING) /* @0x00534700 L356551 */
            return push_out_of_tree(t, shape);
        return collide_with_tree(t, shape, scale);
    }
    return RESULT_OK;
}
