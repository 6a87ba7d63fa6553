/* Generated from spec/physics/34-steps.nw; edit that file, not this one. */
#include "shapes.h"
#include "world.h"

/* Cuts `depth` to what is safe in one go. True if it was halved, and may be taken twice. */
/* retail: CTransition::transitional_insert @0x0050b6f0 */
/* retail: CTransition::check_walkable @0x0050aff0 */
/* retail: CTransition::find_placement_position @0x0050c170 */
static bool limit_reach(const Path *path, float *depth)
{
    const float radius = path->spheres[0].radius;
    if (*depth <= radius + radius) /* @0x0050b6f0 L312978 L312983, @0x0050aff0 L312509 L312512, @0x0050c170 L313388 L313391 */
        return false;
    if (path->sphere_count < 2) { /* @0x0050b6f0 L312975, @0x0050aff0 L312506, @0x0050c170 L313385 */
        *depth = radius * 0.5f;
        return false;
    }
    *depth *= 0.5f;
    return true;
}

/* retail: SPHEREPATH::check_walkables @0x0050c3e0 */
static bool is_over_support(Support *support)
{
    if (!support->polygon) /* @0x0050c3e0 L313479 */
        return true;
    support->sphere.radius *= 0.5f;
    return polygon_supports(support->polygon, &support->sphere, support->up);
}

/* retail: CTransition::check_walkable @0x0050aff0 entry */
bool has_footing(Transition *t, float least_z)
{
    Path *path = &t->path;
    if (!t->mover.on_walkable || is_over_support(&path->support)) /* @0x0050aff0 L312490 */
        return true;
    const Position kept = path->candidate;
    Cell *kept_cell = path->cell;
    float depth = t->mover.step_down_height;
    limit_reach(path, &depth);
    path->allowance = least_z;
    path->probing = true;
    path_nudge(path, (Vec3){0, 0, -depth});
    const Result result = insert(t, 1);
    path->probing = false;
    path_set(path, &kept, kept_cell);
    return result != RESULT_OK;
}

/* True if the candidate has been set down on ground whose normal's z is at least `least_z`. */
/* retail: CTransition::step_down @0x0050b2a0 entry */
bool step_down(Transition *t, float depth, float least_z)
{
    Path *path = &t->path;
    path->grazed = false;
    path->step_down_depth = depth;
    path->descent = 1;
    if (!path->stepping_up) /* @0x0050b2a0 L312648 */
        path_nudge(path, (Vec3){0, 0, -depth});
    path->stepping_down = true;
    const Result result = insert(t, 5);
    path->stepping_down = false;
    const Contact *ground = &t->record.contact;
    if (result != RESULT_OK || !ground->valid || !(ground->plane.n.z >= least_z)) /* @0x0050b2a0 L312664 */
        return false;
    if (t->mover.edge_slide && !path->stepping_up && !has_footing(t, least_z)) /* @0x0050b2a0 L312664 */
        return false;
    return fits(t, 1);
}

/* Leaves in `depth` the reach of one stage. */
/* retail: CTransition::transitional_insert @0x0050b6f0 */
/* retail: CTransition::find_placement_position @0x0050c170 */
bool step_down_in_stages(Transition *t, float *depth, float least_z)
{
    const bool twice = limit_reach(&t->path, depth);
    if (step_down(t, *depth, least_z)) /* @0x0050b6f0 L312993, @0x0050c170 L313398 */
        return true;
    return twice && step_down(t, *depth, least_z);
}

/* retail: CTransition::step_up @0x0050b610 */
bool step_up(Transition *t, Vec3 normal)
{
    Path *path = &t->path;
    float height = 0.04f, least_z = LANDING_Z;
    if (t->mover.on_walkable) { /* @0x0050b610 L312809 */
        height = t->mover.step_up_height;
        least_z = WALKABLE_Z;
    }
    drop_contact(&t->record);
    path->obstacle_normal = normal;
    path->allowance = least_z;
    path_save(path);
    path->stepping_up = true;
    const bool climbed = step_down(t, height, least_z);
    path->stepping_up = false;
    path->support.polygon = NULL;
    if (!climbed) /* @0x0050b610 L312821 */
        path_restore(path);
    return climbed;
}

/* retail: SPHEREPATH::step_up_slide @0x0050c3b0 */
Result slide_after_step_up(Transition *t)
{
    Path *path = &t->path;
    drop_contact(&t->record);
    path->stepping_up = false;
    return slide_sphere(t, &path->spheres[0], &path->obstacle_normal, path->current_centers[0]);
}
