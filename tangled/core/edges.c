/* Generated from spec/physics/36-edges.nw; edit that file, not this one. */
#include "shapes.h"
#include "world.h"

/* The foot's displacement in this sub-step, along `direction`. */
/* retail: CTransition::cliff_slide @0x0050a6d0 */
/* retail: SPHEREPATH::precipice_slide @0x0050cc80 */
static double progress_along(const Path *path, Vec3 direction)
{
    const Vec3 shift = path_block_shift(path);
    const Vec3 now = path->spheres[0].center, was = path->current_centers[0];
    const double x = (float)(shift.x + ((double)now.x - was.x));
    const double y = shift.y + ((double)now.y - was.y), z = now.z - was.z;
    return z * direction.z + y * direction.y + x * direction.x;
}

/* retail: CTransition::cliff_slide @0x0050a6d0 entry */
static Result slide_along_cliff(Transition *t, Vec3 steep)
{
    const Vec3 edge = cross(steep, t->record.last_contact.plane.n);
    Vec3 across = {edge.z * 0 - edge.y, edge.x - edge.z * 0, edge.y * 0 - edge.x * 0};
    if (!try_normalize(&across)) /* @0x0050a6d0 L312038 */
        return RESULT_OK;
    const double progress = progress_along(&t->path, across);
    if (progress <= 0) { /* @0x0050a6d0 L312054 */
        path_nudge(&t->path, vec_scale(across, progress));
        set_collision_normal(&t->record, across);
    } else {
        path_nudge(&t->path, vec_scale(across, -progress));
        set_collision_normal(&t->record, vec_negate(across));
    }
    return RESULT_ADJUSTED;
}

/* retail: SPHEREPATH::precipice_slide @0x0050cc80 entry */
static Result slide_along_brink(Transition *t)
{
    Path *path = &t->path;
    Support *support = &path->support;
    Vec3 normal;
    const bool crossed = polygon_crossed_edge(support->polygon, &support->sphere, support->up, &normal);
    support->polygon = NULL;
    if (!crossed) /* @0x0050cc80 L314002 */
        return RESULT_COLLIDED;
    path->stepping_up = false;
    normal = frame_vector_out(&support->position->frame, normal);
    if (progress_along(path, normal) > 0) /* @0x0050cc80 L314026 */
        normal = vec_negate(normal);
    return slide_sphere(t, &path->spheres[0], &normal, path->current_centers[0]);
}

/* retail: CTransition::edge_slide @0x0050b3d0 */
static bool go_over(Transition *t, Result *result)
{
    t->path.support.polygon = NULL;
    path_restore(&t->path);
    drop_contact(&t->record);
    *result = RESULT_OK;
    return true;
}

/* Finds the polygon under the current position, and sees the candidate from it. */
/* retail: CTransition::edge_slide @0x0050b3d0 */
/* retail: SPHEREPATH::get_walkable_pos @0x0050a8f0 */
/* retail: SPHEREPATH::set_walkable_check_pos @0x00509ce0 */
static bool find_support_again(Transition *t, float depth, float least_z)
{
    Path *path = &t->path;
    path_nudge(path, vec_sub(path->current_centers[0], path->spheres[0].center));
    step_down(t, depth, least_z);
    drop_contact(&t->record);
    path_restore(path);
    if (!path->support.polygon) /* @0x0050b3d0 L312754 */
        return false;
    path_localize(path, path->support.position, path->support.scale);
    path->support.sphere = path->local.spheres[0];
    return true;
}

/* Sets `result`. True if that is the insert's last word, false if it should try again. */
/* retail: CTransition::edge_slide @0x0050b3d0 entry */
bool slide_at_edge(Transition *t, Result *result, float depth, float least_z)
{
    Path *path = &t->path;
    Record *record = &t->record;
    if (!t->mover.on_walkable || !t->mover.edge_slide) /* @0x0050b3d0 L312707 */
        return go_over(t, result);
    if (record->contact.valid && record->contact.plane.n.z < least_z) { /* @0x0050b3d0 L312710 */
        path->support.polygon = NULL;
        path_restore(path);
        *result = slide_along_cliff(t, record->contact.plane.n);
        drop_contact(record);
        return false;
    }
    if (path->support.polygon) { /* @0x0050b3d0 L312719 */
        path_restore(path);
        drop_contact(record);
        *result = slide_along_brink(t);
        return *result == RESULT_COLLIDED;
    }
    if (record->contact.valid) /* @0x0050b3d0 L312729 */
        return go_over(t, result);
    *result = find_support_again(t, depth, least_z) ? slide_along_brink(t) : RESULT_COLLIDED; /* @0x0050b3d0 L312754 */
    return *result == RESULT_COLLIDED;
}
