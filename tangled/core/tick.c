/* Generated from spec/physics/72-tick.nw; edit that file, not this one. */
#include "world.h"

/* retail: CPhysicsObj::get_object_info @0x00511cc0 */
/* retail: CPhysicsObj::check_contact @0x0050f5b0 */
/* retail: CTransition::init_contact_plane @0x0050e850 */
/* retail: CTransition::init_last_known_contact_plane @0x0050e8e0 */
static void recall_ground(Transition *t, const Body *body)
{
    const bool is_water = body->transient & ACP_WATER_CONTACT;
    t->record.last_contact = (Contact){body->contact_plane, body->contact_cell, true, is_water};
    if (dot(body->velocity, body->contact_plane.n) > EPSILON) { /* @0x00511cc0 L319093, @0x0050f5b0 L316540 */
        t->record.contact.cell = body->contact_cell;
        return;
    }
    t->record.contact = t->record.last_contact;
    t->mover.in_contact = true;
    t->mover.on_walkable = body->transient & ACP_ON_WALKABLE; /* @0x00511cc0 L319097 */
}

/* retail: CPhysicsObj::get_object_info @0x00511cc0 entry */
/* retail: CTransition::init_sliding_normal @0x0050ff20 entry */
static Transition *begin_move(World *world, Body *body)
{
    Transition *t = begin_transition(world, body);
    t->mover.edge_slide = body->flags & ACP_EDGE_SLIDE; /* @0x00511cc0 L319085 */
    t->mover.free_rotate = body->traits & ACP_FREE_HEADING; /* @0x00511cc0 L319109 */
    t->mover.path_clipped = body->flags & ACP_MISSILE; /* @0x00511cc0 L319111 */
    if (body->transient & ACP_CONTACT) /* @0x00511cc0 L319089 */
        recall_ground(t, body);
    if (body->transient & ACP_SLIDING) /* @0x00511cc0 L319105 */
        set_sliding_normal(&t->record, body->sliding_normal); /* @0x0050ff20 L317264 */
    use_body_spheres(&t->path, body);
    return t;
}

/* Leaves the outcome in the world's transition. The body has not moved yet. */
/* retail: CPhysicsObj::transition @0x00512dc0 entry */
bool try_move(World *world, Body *body, const Position *target)
{
    Transition *t = begin_move(world, body);
    path_begin(&t->path, body->cell, &body->position, target);
    if (body->transient & ACP_STATIONARY_STUCK) /* @0x00512dc0 L320105 */
        t->record.stalled_falls = 3;
    else if (body->transient & ACP_STATIONARY_STOP) /* @0x00512dc0 L320109 */
        t->record.stalled_falls = 2;
    else if (body->transient & ACP_STATIONARY_FALL) /* @0x00512dc0 L320113 */
        t->record.stalled_falls = 1;
    return find_position(t); /* @0x00512dc0 L320119 */
}

/* retail: CPhysicsObj::check_collision @0x00512ed0 entry */
/* retail: CTransition::check_collisions @0x0050aa00 */
static bool stands_in(World *world, Body *neighbour, Body *body)
{
    if (neighbour->flags & ACP_STATIC) /* @0x00512ed0 L320144 */
        return false;
    Transition *t = begin_move(world, neighbour);
    path_begin(&t->path, neighbour->cell, &neighbour->position, &neighbour->position);
    t->path.insert = INSERT_PLACING;
    path_set(&t->path, &t->path.current, t->path.current_cell);
    return collide_with_body(t, body) != RESULT_OK;
}

/* retail: CPhysicsObj::ethereal_check_for_collisions @0x00510a40 */
/* retail: CObjCell::check_collisions @0x0052b7b0 */
bool is_occupied(World *world, Body *body)
{
    for (const Shadow *own = body->shadows; own; own = own->sibling) { /* @0x00510a40 L317842 L317845 L317855 */
        const Cell *cell = find_cell(world, own->cell_id);
        if (!cell) /* @0x00510a40 L317848 */
            continue;
        for (const Shadow *s = cell->first; s; s = s->next) /* @0x0052b7b0 L347183 L347185 L347191 */
            if (!s->body->parent && s->body != body && stands_in(world, s->body, body)) /* @0x0052b7b0 L347188 */
                return true; /* @0x00510a40 L317850 */
    }
    return false;
}

/* retail: CPhysicsObj::set_ethereal @0x00511c40 */
void set_ethereal(World *world, Body *body, bool ethereal)
{
    body->transient &= ~(uint32_t)ACP_CHECK_ETHEREAL;
    if (!ethereal) { /* @0x00511c40 L319056 */
        body->flags &= ~(uint32_t)ACP_ETHEREAL;
        if (body->parent || !body->cell || !is_occupied(world, body)) /* @0x00511c40 L319065 */
            return;
        body->transient |= ACP_CHECK_ETHEREAL;
    }
    body->flags |= ACP_ETHEREAL;
}

/* `flags`, with `flag` set to `on`. */
static uint32_t with_flag(uint32_t flags, uint32_t flag, bool on)
{
    return (flags & ~flag) | flag * on;
}

/* retail: CPhysicsObj::SetPositionInternal @0x00515330 */
static void remember_surfaces(World *world, Body *body, const Record *record)
{
    const Contact *contact = &record->contact;
    body->contact_plane = contact->plane;
    body->contact_cell = contact->cell;
    body->transient = with_flag(body->transient, ACP_CONTACT, contact->valid); /* @0x00515330 L322586 */
    update_gravity(body);
    body->transient = with_flag(body->transient, ACP_WATER_CONTACT, contact->is_water); /* @0x00515330 L322593 */
    set_on_walkable(world, body, contact->valid && is_walkable(contact->plane.n)); /* @0x00515330 L322598 L322600 */
    body->sliding_normal = record->sliding_normal;
    body->transient = with_flag(body->transient, ACP_SLIDING, record->has_sliding_normal); /* @0x00515330 L322621 */
}

/* Makes the world's transition the body's new state. */
/* retail: CPhysicsObj::SetPositionInternal @0x00515330 entry */
void commit(World *world, Body *body)
{
    const Transition *t = &world->transition;
    const uint32_t before = body->transient;
    if (!t->path.current_cell) { /* @0x00515330 L322535 */
        lose_body_at(world, body, &t->path.current);
        return;
    }
    if (body->cell != t->path.current_cell) /* @0x00515330 L322537 */
        set_cell(body, t->path.current_cell);
    set_frame(body, &t->path.current.frame);
    remember_surfaces(world, body, &t->record);
    react_to_collisions(world, body, before);
    if (body->flags & ACP_HAS_PHYSICS_BSP) { /* @0x00515330 L322629 */
        register_body(world, body);
    } else if (t->cells.count > 0) { /* @0x00515330 L322634 */
        remove_shadows(world, body);
        cast_shadows(world, body, &t->cells);
    }
}

/* retail: CPhysicsObj::UpdatePositionInternal @0x00512c30 */
static acp_frame root_motion(World *world, Body *body, float seconds, const acp_frame *given)
{
    acp_frame motion = given ? *given : host_root_motion(world, body, seconds); /* AC-105 */
    if (body->driver) /* AC-105 */
        body->driver->animate(body, seconds, &motion);
    const float grip = body->transient & ACP_ON_WALKABLE ? body->scale : 0; /* @0x00512c30 L320014 */
    motion.origin = vec_times(motion.origin, grip);
    return motion;
}

/* retail: CPhysicsObj::UpdatePositionInternal @0x00512c30 entry */
static void propose(World *world, Body *body, float seconds, const acp_frame *motion, Frame *frame)
{
    acp_frame offset = {.rotation.w = 1};
    if (!(body->flags & ACP_HIDDEN)) /* @0x00512c30 L320009 */
        offset = root_motion(world, body, seconds, motion);
    if (world->steering) /* AC-105 */
        host_steers(world, body, seconds, &offset);
    if (body->driver) /* @0x00512c30 L320029 */
        body->driver->steer(body, seconds, &offset);
    compose(frame, &body->position.frame, &offset);
    if (!(body->flags & ACP_HIDDEN)) /* @0x00512c30 L320033 */
        integrate(body, seconds, frame);
    if (body->driver) /* AC-105 */
        body->driver->proposed(body);
}

/* Takes the rotation of `frame` and not its origin, and passes `outcome` on. */
/* retail: CPhysicsObj::UpdateObjectInternal @0x005156b0 */
static uint32_t turn_on_the_spot(Body *body, Frame *frame, uint32_t outcome)
{
    frame->origin = body->position.frame.origin;
    set_frame(body, frame);
    body->achieved_velocity = (Vec3){0, 0, 0};
    return outcome;
}

/* retail: CPhysicsObj::UpdateObjectInternal @0x005156b0 */
/* retail: Vector3::operator/ @0x00455de0 */
static uint32_t go_towards(World *world, Body *body, Position target, float seconds)
{
    if (body->sphere_count == 0) { /* @0x005156b0 L322778 */
        if (!(body->traits & ACP_ANIMATED) && body->transient & ACP_ON_WALKABLE) /* @0x005156b0 L322851 L322854 */
            set_active(world, body, false);
        return turn_on_the_spot(body, &target.frame, ACP_DONE);
    }
    if (vec_near(target.frame.origin, body->position.frame.origin)) /* @0x005156b0 L322781 */
        return turn_on_the_spot(body, &target.frame, ACP_DONE);
    if (body->flags & ACP_ALIGN_PATH) /* @0x005156b0 L322800 */
        face_along(&target.frame, vec_unit(vec_sub(target.frame.origin, body->position.frame.origin)));
    else if (body->flags & ACP_SLEDDING && !vec_is_tiny(body->velocity)) /* @0x005156b0 L322806 */
        face_heading(&target.frame, (float)heading_of(body->velocity));
    if (!try_move(world, body, &target)) /* @0x005156b0 L322814 */
        return turn_on_the_spot(body, &target.frame, ACP_NO_ROOM);
    const Vec3 gone = offset_between(&body->position, &world->transition.path.current);
    const double rate = 1.0 / seconds;
    body->achieved_velocity = (Vec3){(float)(gone.x * rate), gone.y * (float)rate, gone.z * (float)rate};
    commit(world, body);
    return ACP_DONE;
}

/* Returns the outcome, as in acp_result. Without `motion`, the host is asked for the root motion. */
/* retail: CPhysicsObj::UpdateObjectInternal @0x005156b0 entry */
uint32_t tick_body(World *world, Body *body, float seconds, const acp_frame *motion)
{
    clear_record(&world->transition.record);
    if (!(body->transient & ACP_ACTIVE)) /* @0x005156b0 L322758 */
        return ACP_DONE;
    if (!body->cell) /* @0x005156b0 L322760 */
        return ACP_NO_CELL;
    if (body->transient & ACP_CHECK_ETHEREAL) { /* @0x005156b0 L322762 */
        set_ethereal(world, body, false);
        clear_record(&world->transition.record);
    }
    Position target = {body->position.cell, {.rotation.w = 1, .right.x = 1, .forward.y = 1, .up.z = 1}};
    propose(world, body, seconds, motion, &target.frame);
    const uint32_t outcome = go_towards(world, body, target, seconds);
    if (body->driver) /* AC-105 */
        body->driver->moved(body);
    return outcome;
}

/* Leaves the camera's end as the current position of the world's transition. */
bool sweep_camera(World *world, Body *body, const Position *from, const Position *to, Sphere sphere)
{
    Transition *t = begin_transition(world, body);
    t->mover.viewer = t->mover.path_clipped = t->mover.free_rotate = t->mover.perfect_clip = true;
    set_spheres(&t->path, &sphere, 1, 1);
    path_begin(&t->path, find_cell(world, from->cell), from, to);
    return find_position(t);
}
