/* Generated from spec/physics/25-transition-record.nw; edit that file, not this one. */
#include "transition.h"
#include "world.h"

/* retail: OBJECTINFO::init @0x0050cf30 */
/* retail: CTransition::init_object @0x00509e40 */
/* retail: CPhysicsObj::GetStepUpHeight @0x0050ea00 */
/* retail: CPhysicsObj::GetStepDownHeight @0x0050ea20 */
/* retail: CPartArray::GetStepUpHeight @0x005180d0 */
/* retail: CPartArray::GetStepDownHeight @0x005180f0 */
static Mover mover_of(Body *body)
{
    return (Mover){.body = body,
        .ethereal = body->flags & ACP_ETHEREAL,
        .steps_down = !(body->flags & ACP_MISSILE),
        .step_up_height = body->step_up * body->scale,
        .step_down_height = body->step_down * body->scale};
}

/* retail: SPHEREPATH::init @0x0050c330 */
static void clear_path(Path *path)
{
    path->insert = INSERT_MOVING;
    path->stepping_down = path->stepping_up = path->probing = false;
    path->against_building = path->against_ethereal = path->reaches_indoors = false;
    path->landing = path->grazed = path->grazed_by_foot = path->too_long = false;
    path->may_slide = true;
    path->allowance = 0;
    path->spots_tried = 0;
    path->last_search.is_kept = false;
    path->cell = path->saved_cell = NULL;
    path->support.polygon = NULL;
}

/* retail: CTransition::makeTransition @0x0050b150 */
/* retail: CTransition::init @0x00509dd0 */
Transition *begin_transition(World *world, Body *body)
{
    Transition *t = &world->transition;
    t->mover = mover_of(body);
    clear_path(&t->path);
    t->record = (Record){.last_contact.cell = body->contact_cell, .hits = world->hits}; /* AC-2 */
    t->cells.count = 0;
    t->cells.added_outside = t->cells.visible_only = false;
    return t;
}

/* AC-60 */
static inline bool is_on_axis(Vec3 center)
{
    return center.x == 0 && center.y == 0 && !is_negative_zero(center.z);
}

/* Whether the axes are level, level and (0, 0, 1), exactly. */
/* AC-60 */
static inline bool is_upright(const Frame *f)
{
    return (bits_of(f->rotation.x) | bits_of(f->rotation.y)) << 1 == 0;
}

/* AC-60 */
static inline bool stands_upright(const Path *path, const Frame *f)
{
    return path->is_on_axis && is_upright(f) && !is_negative_zero(f->origin.x) &&
        !is_negative_zero(f->origin.y);
}

static inline Vec3 above(const Frame *f, Vec3 center)
{
    return (Vec3){f->origin.x, f->origin.y, f->origin.z + center.z};
}

/* A position's origin on the map of an upright obstacle, with a z of zero. */
static inline Vec3 seen_from_above(const Position *obstacle, const Position *mover)
{
    const Frame *f = &obstacle->frame;
    const Vec3 shift = block_offset(obstacle->cell, mover->cell);
    const double x = (shift.x + mover->frame.origin.x) - f->origin.x;
    const double y = (shift.y + mover->frame.origin.y) - f->origin.y;
    return vec3(x * f->right.x + y * f->right.y, x * f->forward.x + y * f->forward.y, 0);
}

/* The height of one of the mover's centres above an upright obstacle's origin. */
static inline float height_seen(const Position *obstacle, const Position *mover, Vec3 center)
{
    return (mover->frame.origin.z + center.z) - obstacle->frame.origin.z;
}

/* Takes the view, or returns false if it needs the full arithmetic. */
/* AC-60 */
static inline bool view_upright(Path *path, const Position *obstacle, float shrink)
{
    if (!path->is_on_axis || !is_upright(&obstacle->frame) || !is_upright(&path->candidate.frame)) /* AC-60 */
        return false;
    const Sphere foot = path->own_spheres[0], head = path->own_spheres[path->sphere_count - 1];
    Vec3 now = seen_from_above(obstacle, &path->candidate);
    now.z = height_seen(obstacle, &path->candidate, foot.center);
    const Vec3 top = {now.x, now.y, height_seen(obstacle, &path->candidate, head.center)};
    if (!(fabsf(now.x * now.y * now.z * top.z) > 0)) /* AC-60 */
        return false;
    if (!path->stepping_down && !path->probing && path->insert != INSERT_PLACING) { /* AC-60 */
        Vec3 was = seen_from_above(obstacle, &path->current);
        was.z = height_seen(obstacle, &path->current, foot.center);
        if (!is_upright(&path->current.frame) || !(fabsf(was.x * was.y * was.z) > 0)) /* AC-60 */
            return false;
        path->local.current_centers[0] = vec_times(was, shrink);
    }
    path->local.spheres[0] = (Sphere){vec_times(now, shrink), foot.radius * shrink};
    path->local.spheres[1] = (Sphere){vec_times(top, shrink), head.radius * shrink};
    path->local.position = obstacle;
    path->local.up = frame_zs(&obstacle->frame);
    return true;
}

/* retail: SPHEREPATH::init_sphere @0x0050c670 */
/* retail: CTransition::init_sphere @0x00509e50 */
void set_spheres(Path *path, const Sphere *spheres, uint32_t count, float scale)
{
    path->sphere_count = count <= 2 ? count : 2; /* @0x0050c670 L313662 */
    for (uint32_t i = 0; i < path->sphere_count; i++) /* @0x0050c670 L313667 L313684 */
        path->own_spheres[i] = (Sphere){vec_times(spheres[i].center, scale), spheres[i].radius * scale};
    path->own_low_point = path->own_spheres[0].center;
    path->own_low_point.z -= path->own_spheres[0].radius;
    path->is_on_axis = is_on_axis(path->own_spheres[0].center) &&
        is_on_axis(path->own_spheres[path->sphere_count - 1].center);
}

/* retail: CPhysicsObj::transition @0x00512dc0 */
/* retail: CPhysicsObj::check_collision @0x00512ed0 */
/* retail: CPhysicsObj::SetPosition @0x005160c0 */
/* retail: $E244 @0x006fc370 */
void use_body_spheres(Path *path, const Body *body)
{
    static const Sphere stand_in = {{0, 0, 0.1f}, 0.1f};
    if (body->sphere_count > 0) /* @0x00512dc0 L320083, @0x00512ed0 L320157, @0x005160c0 L323311 */
        set_spheres(path, body->spheres, body->sphere_count, body->scale);
    else
        set_spheres(path, &stand_in, 1, 1);
}

/* retail: SPHEREPATH::cache_global_sphere @0x0050c810 entry */
static void place_spheres(Path *path)
{
    const Frame *f = &path->candidate.frame;
    if (stands_upright(path, f)) { /* AC-60 */
        path->spheres[0] = (Sphere){above(f, path->own_spheres[0].center), path->own_spheres[0].radius};
        path->spheres[1] = (Sphere){above(f, path->own_spheres[1].center), path->own_spheres[1].radius};
        path->low_point = above(f, path->own_low_point);
        return;
    }
    for (uint32_t i = 0; i < path->sphere_count; i++) { /* @0x0050c810 L313800 L313828 */
        const Vec3 c = path->own_spheres[i].center;
        path->spheres[i].center = vec3(dot_xyz(frame_xs(f), c) + f->origin.x,
            dot_zxy(frame_ys(f), c) + f->origin.y, dot_zxy(frame_zs(f), c) + f->origin.z);
        path->spheres[i].radius = path->own_spheres[i].radius;
    }
    path->low_point = frame_point_out(f, path->own_low_point);
}

/* retail: SPHEREPATH::set_check_pos @0x0050a8b0 */
void path_set(Path *path, const Position *position, Cell *cell)
{
    path->candidate = *position;
    path->cell = cell;
    place_spheres(path);
}

/* retail: SPHEREPATH::cache_global_curr_center @0x0050c740 */
void path_set_current(Path *path, const Position *position, Cell *cell)
{
    path->current = *position;
    path->current_cell = cell;
    const Frame *f = &position->frame;
    if (stands_upright(path, f)) { /* AC-60 */
        path->current_centers[0] = above(f, path->own_spheres[0].center);
        path->current_centers[1] = above(f, path->own_spheres[1].center);
        return;
    }
    for (uint32_t i = 0; i < path->sphere_count; i++) { /* @0x0050c740 L313714 L313743 */
        const Vec3 c = path->own_spheres[i].center;
        path->current_centers[i] = vec3(dot_xyz(frame_xs(f), c) + f->origin.x,
            dot_zxy(frame_ys(f), c) + f->origin.y, dot(frame_zs(f), c) + f->origin.z);
    }
}

/* retail: SPHEREPATH::init_path @0x0050ce20 */
/* retail: CTransition::init_path @0x00509e60 */
void path_begin(Path *path, Cell *cell, const Position *begin, const Position *end)
{
    path->begin = begin;
    path->shortlists_made = 0;
    path->end = end;
    if (begin) { /* @0x0050ce20 L314051 */
        path_set_current(path, begin, cell);
        path->insert = INSERT_MOVING;
    } else {
        path_set_current(path, end, cell);
        path->insert = INSERT_PLACING;
    }
}

/* retail: SPHEREPATH::save_check_pos @0x0050a880 */
void path_save(Path *path)
{
    path->saved = path->candidate;
    path->saved_cell = path->cell;
}

/* retail: SPHEREPATH::restore_check_pos @0x0050b100 */
void path_restore(Path *path)
{
    path_set(path, &path->saved, path->saved_cell);
}

/* retail: SPHEREPATH::adjust_check_pos @0x0050cc00 */
void path_rehome(Path *path, uint32_t cell)
{
    if (!is_indoors(cell)) /* @0x0050cc00 L313968 */
        path_nudge(path, block_offset(cell, path->candidate.cell));
    path->candidate.cell = cell;
}

/* retail: SPHEREPATH::cache_localspace_sphere @0x0050c9d0 */
void path_localize(Path *path, const Position *obstacle, float scale)
{
    LocalView *local = &path->local;
    const float shrink = 1 / scale;
    if (view_upright(path, obstacle, shrink)) /* AC-60 */
        return;
    for (uint32_t i = 0; i < path->sphere_count; i++) { /* @0x0050c9d0 L313892 L313920 */
        const Sphere own = path->own_spheres[i];
        const Vec3 center = point_in_frame(obstacle, &path->candidate, own.center);
        local->spheres[i] = (Sphere){vec_times(center, shrink), own.radius * shrink};
        const Vec3 was = point_in_frame(obstacle, &path->current, own.center);
        local->current_centers[i] = vec_times(was, shrink);
    }
    local->position = obstacle;
    local->up = frame_zs(&obstacle->frame);
}

/* retail: SPHEREPATH::set_collide @0x005378a0 */
void path_ask_to_land(Path *path, Vec3 normal)
{
    path->landing = true;
    path_save(path);
    path->obstacle_normal = normal;
    path->descent = 1;
}

/* retail: SPHEREPATH::set_neg_poly_hit @0x005398e0 */
void path_note_graze(Path *path, bool by_foot, Vec3 normal)
{
    path->grazed = true;
    path->grazed_by_foot = by_foot;
    path->graze_normal = vec_negate(normal);
}

/* Records the polygon of the obstacle now in view that `sphere` has been set down on. */
/* retail: SPHEREPATH::set_walkable @0x00539fc0 */
void path_note_support(Path *path, const Polygon *polygon, Sphere sphere, float scale)
{
    path->support = (Support){polygon, path->local.position, scale, sphere, path->local.up};
}

/* retail: COLLISIONINFO::set_collision_normal @0x0050a000 */
void set_collision_normal(Record *record, Vec3 normal)
{
    record->has_collision_normal = true;
    record->collision_normal = normal;
    if (!try_normalize(&record->collision_normal)) /* @0x0050a000 L311735 */
        record->collision_normal = (Vec3){0, 0, 0};
}

/* retail: COLLISIONINFO::set_sliding_normal @0x0050a060 */
/* retail: CTransition::init_sliding_normal @0x0050ff20 */
void set_sliding_normal(Record *record, Vec3 normal)
{
    record->has_sliding_normal = true;
    record->sliding_normal = (Vec3){normal.x, normal.y, 0};
    if (!try_normalize(&record->sliding_normal)) /* @0x0050a060 L311755, @0x0050ff20 L317264 */
        record->sliding_normal = (Vec3){0, 0, 0};
}

/* retail: COLLISIONINFO::add_object @0x006b4e20 */
void note_hit(Record *record, Body *other)
{
    for (uint32_t i = 0; i < record->hit_count; i++) /* @0x006b4e20 L718739 L718746 */
        if (record->hits[i] == other) /* @0x006b4e20 L718742 */
            return;
    record->hits[record->hit_count++] = other;
}

/* retail: COLLISIONINFO::init @0x00509d60 */
void clear_record(Record *record)
{
    record->contact.valid = record->last_contact.valid = false;
    record->has_collision_normal = record->has_sliding_normal = false;
    record->hit_environment = false;
    record->contact.cell = 0;
    record->stalled_falls = 0;
    record->hit_count = 0;
}
