/* Generated from spec/physics/30-substeps.nw; edit that file, not this one. */
#include "world.h"

typedef struct { /* ours: three results of one routine */
    Vec3 whole, stride;
    double count;
} Plan;

/* retail: CTransition::calc_num_steps @0x0050a0b0 */
static Plan plan_substeps(const Transition *t)
{
    const Vec3 whole = offset_between(t->path.begin, t->path.end);
    const double length = sqrt(dot_xyz(whole, whole));
    const double radii = length / t->path.own_spheres[0].radius;
    if (t->mover.viewer) { /* @0x0050a0b0 L311796 */
        if (length <= EPSILON) /* @0x0050a0b0 L311798 */
            return (Plan){whole, whole, 0};
        return (Plan){whole, vec_scale(whole, 1.0 / radii), floor(radii) + 1};
    }
    if (radii > 1) /* @0x0050a0b0 L311823 */
        return (Plan){whole, vec_scale(whole, 1.0 / ceil(radii)), ceil(radii)};
    return (Plan){whole, whole, length != 0 ? 1 : 0}; /* @0x0050a0b0 L311837 */
}

/* What is left for the camera's last sub-step. */
/* retail: CTransition::find_transitional_position @0x0050bdf0 */
static Vec3 last_stride(const Plan *plan, float radius)
{
    const double length = sqrt(dot(plan->whole, plan->whole));
    return vec_scale(plan->whole, (length - radius * (plan->count - 1)) / length);
}

/* retail: CTransition::adjust_offset @0x0050a370 */
static Vec3 follow_crease(Vec3 offset, Vec3 ground, Vec3 wall)
{
    Vec3 crease = cross(ground, wall);
    if (!try_normalize(&crease)) /* @0x0050a370 L311920 */
        return (Vec3){0, 0, 0};
    return vec_scale(crease, dot(crease, offset));
}

/* retail: CTransition::adjust_offset @0x0050a370 */
static Vec3 follow_ground(Vec3 offset, Plane ground)
{
    const float away = (float)dot(offset, ground.n);
    if (away <= 0) /* @0x0050a370 L311941 */
        return remove_along(offset, ground.n, away);
    return snap_to_plane(ground, offset);
}

/* retail: CTransition::adjust_offset @0x0050a370 */
static void lift_foot(Path *path, const Contact *contact)
{
    if (contact->is_water || contact->cell == 0) /* @0x0050a370 L311955 L311957 */
        return;
    const Sphere foot = path->spheres[0];
    const Vec3 n = contact->plane.n;
    const Vec3 shift = block_offset(path->candidate.cell, contact->cell);
    const double distance = ((double)foot.center.z - shift.z) * n.z +
        ((double)foot.center.y - shift.y) * n.y + ((double)foot.center.x - shift.x) * n.x +
        contact->plane.d;
    const double clearance = foot.radius;
    if (distance < clearance - EPSILON) { /* @0x0050a370 L311968 */
        const double lift = (clearance - distance) / n.z;
        if (fabs(lift) < foot.radius) /* @0x0050a370 L311971 */
            path_nudge(path, vec3(0, 0, lift));
    }
}

/* retail: CTransition::adjust_offset @0x0050a370 entry */
Vec3 steer(Transition *t, Vec3 offset)
{
    Record *record = &t->record;
    const Vec3 wall = record->sliding_normal;
    if (record->has_sliding_normal && !(dot(offset, wall) < 0)) /* @0x0050a370 L311897 L311899 */
        record->has_sliding_normal = false;
    if (!record->contact.valid) { /* @0x0050a370 L311906 */
        if (!record->has_sliding_normal) /* @0x0050a370 L311982 */
            return offset;
        const double into = dot_zxy(offset, wall);
        return (Vec3){(float)(offset.x - into * wall.x), offset.y - (float)(into * wall.y),
            offset.z - (float)(into * wall.z)};
    }
    if (record->has_sliding_normal) /* @0x0050a370 L311912 */
        offset = follow_crease(offset, record->contact.plane.n, wall);
    else
        offset = follow_ground(offset, record->contact.plane);
    lift_foot(&t->path, &record->contact);
    return offset;
}

/* Puts the candidate back. True if the mover is left standing on walkable ground. */
/* retail: CTransition::validate_transition @0x0050aa70 */
/* retail: OBJECTINFO::kill_velocity @0x0050cfe0 */
static bool undo_substep(Transition *t)
{
    Path *path = &t->path;
    Record *record = &t->record;
    bool standing = false;
    if (record->last_contact.valid) { /* @0x0050aa70 L312225 */
        set_velocity(t->world, t->mover.body, (Vec3){0, 0, 0});
        const double gap = plane_distance(record->last_contact.plane, path->current_centers[0]);
        if (fabs(gap) < (double)path->spheres[0].radius + EPSILON) { /* @0x0050aa70 L312228 */
            record->contact = record->last_contact;
            standing = t->mover.on_walkable; /* @0x0050aa70 L312240 */
        }
    }
    if (!record->has_collision_normal) /* @0x0050aa70 L312244 */
        set_collision_normal(record, (Vec3){0, 0, 1});
    path_set(path, &path->current, path->current_cell);
    list_cells(t, NULL);
    return standing;
}

/* retail: CTransition::validate_transition @0x0050aa70 */
static void count_stalled_fall(Transition *t, bool is_free)
{
    Record *record = &t->record;
    if (is_free) { /* @0x0050aa70 L312277 */
        record->stalled_falls = 0;
    } else if (record->stalled_falls < 2) { /* @0x0050aa70 L312284 L312286 */
        record->stalled_falls++;
    } else {
        record->stalled_falls = 3;
        const Sphere foot = t->path.spheres[0];
        const Plane level = {{0, 0, 1}, foot.radius - foot.center.z};
        set_contact(record, level, false, t->path.candidate.cell);
        if (!t->mover.in_contact) { /* @0x0050aa70 L312303 */
            set_collision_normal(record, level.n);
            record->hit_environment = true;
        }
    }
}

/* retail: CTransition::validate_transition @0x0050aa70 entry */
void conclude_substep(Transition *t, Result result)
{
    Path *path = &t->path;
    Record *record = &t->record;
    bool is_free;
    if (result == RESULT_OK) { /* @0x0050aa70 L312218 L312223 */
        is_free = path->candidate.cell != path->current.cell ||
            !frames_match(&path->candidate.frame, &path->current.frame);
        path_set_current(path, &path->candidate, path->cell);
        path_set(path, &path->current, path->current_cell);
    } else {
        is_free = undo_substep(t);
    }
    if (record->has_collision_normal) /* @0x0050aa70 L312270 */
        set_sliding_normal(record, record->collision_normal);
    if (!t->mover.viewer && t->mover.body->flags & ACP_GRAVITY) /* @0x0050aa70 L312272 L312275 */
        count_stalled_fall(t, is_free);
    record->last_contact.valid = record->contact.valid;
    if (record->contact.valid) /* @0x0050aa70 L312319 */
        record->last_contact = record->contact;
    t->mover.in_contact = record->contact.valid; /* @0x0050aa70 L312330 */
    t->mover.on_walkable = record->contact.valid && is_walkable(record->contact.plane.n); /* @0x0050aa70 L312335 */
}

/* retail: CTransition::find_transitional_position @0x0050bdf0 entry */
static bool travel(Transition *t)
{
    Path *path = &t->path;
    if (!path->current_cell) /* @0x0050bdf0 L313203 */
        return false;
    const Plan plan = plan_substeps(t);
    path->too_long = plan.count > ACP_MAX_SUBSTEPS;
    if (path->too_long) /* AC-1 */
        return false;
    const uint32_t count = (uint32_t)plan.count;
    if (t->mover.free_rotate || count == 0) /* @0x0050bdf0 L313208 L313225 */
        set_rotation(&path->current.frame, path->end->frame.rotation);
    path_set(path, &path->current, path->current_cell);
    if (count == 0) /* @0x0050bdf0 L313223 */
        list_cells(t, NULL);
    for (uint32_t i = 0; i < count; i++) { /* @0x0050bdf0 L313223 L313238 L313241 L313315 */
        Vec3 stride = plan.stride;
        if (t->mover.viewer && i == count - 1) /* @0x0050bdf0 L313243 L313246 */
            stride = last_stride(&plan, path->own_spheres[0].radius);
        const Vec3 offset = steer(t, stride);
        if (!t->mover.viewer && dot(offset, offset) < (double)EPSILON * EPSILON) /* @0x0050bdf0 L313269 L313272 */
            return i > 0; /* @0x0050bdf0 L313319 */
        if (!t->mover.free_rotate) /* @0x0050bdf0 L313275 */
            blend_rotation(&path->candidate.frame, path->begin->frame.rotation,
                path->end->frame.rotation, (float)((i + 1.0) / count));
        t->record.has_sliding_normal = false;
        drop_contact(&t->record);
        path_nudge(path, offset);
        conclude_substep(t, insert(t, 3));
        if (t->record.stalled_falls > 0) /* @0x0050bdf0 L313309 */
            break;
        if (t->record.has_collision_normal && t->mover.path_clipped) /* @0x0050bdf0 L313312 */
            break;
    }
    return true;
}

/* Carries out a transition. The mover's final position is the path's current one. */
/* retail: CTransition::find_valid_position @0x0050c310 */
bool find_position(Transition *t)
{
    return t->path.insert != INSERT_MOVING ? find_room(t) : travel(t); /* @0x0050c310 L313423 */
}
