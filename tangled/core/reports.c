/* Generated from spec/physics/74-reports.nw; edit that file, not this one. */
#include "world.h"

static bool listens(const Body *body)
{
    return body->flags & ACP_REPORT_COLLISIONS && body->traits & ACP_WEENIE;
}

static acp_event event_for(const Body *body, uint32_t kind, acp_body other, uint32_t other_id)
{
    return (acp_event){.kind = kind, .body = body->handle, .id = body->id, .other = other, .other_id = other_id};
}

/* retail: CPhysicsObj::set_on_walkable @0x00511310 entry */
/* retail: CPhysicsObj::SetPositionInternal @0x00515330 */
/* retail: CPhysicsObj::leave_world @0x005155a0 */
/* retail: CPhysicsObj::clear_transient_states @0x00511bf0 */
void set_on_walkable(World *world, Body *body, bool on_walkable)
{
    const bool was = body->transient & ACP_ON_WALKABLE; /* @0x00511310 L318519 */
    if (was != on_walkable) { /* @0x00511310 L318521 L318532, @0x00515330 L322608, @0x005155a0 L322684, @0x00511bf0 L319036 */
        body->transient ^= ACP_ON_WALKABLE; /* @0x00511310 L318514 */
        const uint32_t kind = on_walkable ? ACP_EVENT_HIT_GROUND : ACP_EVENT_LEFT_GROUND; /* @0x00511310 L318532 */
        const acp_event event = event_for(body, kind, 0, 0);
        if (body->traits & ACP_ANIMATED) /* @0x00511310 L318524 L318535, @0x00515330 L322611, @0x005155a0 L322687, @0x00511bf0 L319039 */
            tell_host(world, &event);
        if (body->driver) /* @0x00511310 L318524 L318535, @0x00515330 L322611, @0x005155a0 L322687, @0x00511bf0 L319039 */
            body->driver->ground(body, on_walkable);
    }
    update_gravity(body);
}

static void spend_missile(Body *body)
{
    body->flags &= ~(uint32_t)(ACP_MISSILE | ACP_ALIGN_PATH | ACP_PATH_CLIPPED);
}

/* retail: CPhysicsObj::report_environment_collision @0x00512fc0 */
static bool report_environment(World *world, Body *body, uint32_t before)
{
    if (body->touches_environment) /* @0x00512fc0 L320205 */
        return false;
    if (listens(body)) { /* @0x00512fc0 L320207 */
        acp_event event = event_for(body, ACP_EVENT_ENVIRONMENT, 0, 0);
        event.velocity = body->velocity;
        event.in_contact = before & ACP_CONTACT;
        tell_host(world, &event);
    }
    body->touches_environment = true;
    if (body->flags & ACP_MISSILE) /* @0x00512fc0 L320221 */
        spend_missile(body);
    return listens(body);
}

typedef struct { /* ours: what a report needs of one side */
    const Body *body;
    uint32_t flags, transient;
} Party;

/* retail: CPhysicsObj::report_object_collision @0x00513060 */
/* retail: CPhysicsObj::build_collision_profile @0x0050f600 */
static bool tell_of_meeting(World *world, Party self, Party other, Vec3 closing)
{
    if (!listens(self.body)) /* @0x00513060 L320262 L320293 */
        return false;
    const uint32_t kind = self.flags & ACP_MISSILE ? ACP_EVENT_STRIKE : ACP_EVENT_OBJECT; /* @0x00513060 L320264 L320295 */
    acp_event event = event_for(self.body, kind, other.body->handle, other.body->id);
    event.velocity = closing;
    event.in_contact = self.transient & ACP_CONTACT;
    event.other_in_contact = other.transient & ACP_CONTACT;
    event.other_is_missile = (other.flags & ACP_MISSILE) != 0;
    tell_host(world, &event);
    return true;
}

/* retail: CPhysicsObj::report_object_collision @0x00513060 entry */
static bool report_body(World *world, Body *body, const Body *other, uint32_t before)
{
    if (other->flags & ACP_REPORT_AS_ENVIRONMENT) /* @0x00513060 L320249 */
        return report_environment(world, body, before);
    const Party mover = {body, body->flags, before}, met = {other, other->flags, other->transient};
    const Vec3 closing = vec_sub(body->velocity, other->velocity);
    bool reported = false;
    if (!(other->flags & ACP_IGNORE_COLLISIONS)) { /* @0x00513060 L320260 */
        reported = tell_of_meeting(world, mover, met, closing);
        if (body->flags & ACP_MISSILE) /* @0x00513060 L320289 */
            spend_missile(body);
    }
    if (!(body->flags & ACP_IGNORE_COLLISIONS)) /* @0x00513060 L320293 */
        reported |= tell_of_meeting(world, met, mover, closing);
    return reported;
}

/* retail: CPhysicsObj::report_object_collision_end @0x00510a90 */
/* retail: CPhysicsObj::GetObjectA @0x0050f490 */
static void end_touch(World *world, Body *body, uint32_t index)
{
    const acp_touch touch = body->touches[index];
    body->touch_count--;
    for (uint32_t i = index; i < body->touch_count; i++) /* AC-4 */
        body->touches[i] = body->touches[i + 1];
    const Body *other = table_find(&world->bodies, touch.other);
    if (other && other->has_exited) /* @0x00510a90 L317880 */
        other = NULL;
    if (other && other->flags & ACP_REPORT_AS_ENVIRONMENT) /* @0x00510a90 L317880 L317882 */
        return;
    if (listens(body)) { /* @0x00510a90 L317884 L317887 L317901 L317904 */
        const acp_event event = event_for(body, ACP_EVENT_END, touch.other, touch.other_id);
        tell_host(world, &event);
    }
    if (other && listens(other)) { /* @0x00510a90 L317890 L317893 */
        const acp_event event = event_for(other, ACP_EVENT_END, body->handle, body->id);
        tell_host(world, &event);
    }
}

/* retail: CPhysicsObj::report_collision_end @0x00514620 */
void end_collisions(World *world, Body *body, bool all)
{
    uint32_t i = 0;
    while (i < body->touch_count) { /* @0x00514620 L321733 L321744 L321755 L321792 L321797 L321801 */
        const double age = world->slice_time - body->touches[i].time;
        if (age > 1.0 || (body->touches[i].ethereal && age > 0) || all) /* @0x00514620 L321768 */
            end_touch(world, body, i);
        else
            i++;
    }
}

/* retail: CPhysicsObj::track_object_collision @0x00513f10 */
static bool note_touch(World *world, Body *body, const Body *other, uint32_t before)
{
    const acp_touch touch = {other->handle, world->slice_time, other->id, (other->flags & ACP_ETHEREAL) != 0};
    for (uint32_t i = 0; i < body->touch_count; i++) /* @0x00513f10 L321249 */
        if (body->touches[i].other == other->handle) { /* @0x00513f10 L321249 */
            body->touches[i] = touch;
            return false;
        }
    if (body->touch_count == ACP_MAX_TOUCHES) /* AC-4 */
        end_touch(world, body, 0);
    body->touches[body->touch_count++] = touch;
    return report_body(world, body, other, before);
}

/* retail: CPhysicsObj::handle_all_collisions @0x00514780 */
bool report_collisions(World *world, Body *body, uint32_t before)
{
    const Record *record = &world->transition.record;
    bool reported = false;
    for (uint32_t i = 0; i < record->hit_count; i++) /* @0x00514780 L321835 L321844 */
        reported |= note_touch(world, body, record->hits[i], before); /* @0x00514780 L321840 */
    end_collisions(world, body, false);
    const bool landed = ~before & body->transient & ACP_ON_WALKABLE;
    if (body->touches_environment) /* @0x00514780 L321848 */
        body->touches_environment = record->hit_environment;
    else if (record->hit_environment || landed) /* @0x00514780 L321855 */
        reported |= report_environment(world, body, before); /* @0x00514780 L321859 */
    return reported;
}

/* retail: CPhysicsObj::report_collision_start @0x00513fd0 */
void repeat_collisions(World *world, Body *body)
{
    for (uint32_t i = 0; i < body->touch_count; i++) { /* @0x00513fd0 L321294 */
        const Body *other = table_find(&world->bodies, body->touches[i].other);
        if (other && !other->has_exited) /* @0x00513fd0 L321302 */
            report_body(world, body, other, body->transient);
    }
}

/* retail: CPhysicsObj::handle_all_collisions @0x00514780 */
static void bounce(Body *body, Vec3 normal)
{
    if (body->flags & ACP_INELASTIC) { /* @0x00514780 L321867 */
        body->velocity = (Vec3){0, 0, 0};
        return;
    }
    const Vec3 v = body->velocity;
    const double away = dot(v, normal);
    if (away < 0) { /* @0x00514780 L321879 */
        const double kick = -(away * (body->elasticity + 1.0));
        body->velocity = (Vec3){(float)(kick * normal.x + v.x), (float)(kick * normal.y) + v.y,
            (float)(kick * normal.z) + v.z};
    }
}

/* `before` is the body's transient flags before the move. True if the game was told anything. */
/* retail: CPhysicsObj::handle_all_collisions @0x00514780 entry */
bool react_to_collisions(World *world, Body *body, uint32_t before)
{
    const Record *record = &world->transition.record;
    const bool reported = report_collisions(world, body, before);
    const bool walking = before & body->transient & ACP_ON_WALKABLE && !(body->flags & ACP_SLEDDING); /* @0x00514780 L321830 */
    if (record->stalled_falls > 1) /* @0x00514780 L321863 */
        body->velocity = (Vec3){0, 0, 0};
    else if (!walking && record->has_collision_normal) /* @0x00514780 L321865 */
        bounce(body, record->collision_normal);
    if (record->stalled_falls == 1) /* @0x00514780 L321907 */
        body->transient |= ACP_STATIONARY_FALL;
    else if (record->stalled_falls == 2) /* @0x00514780 L321897 L321904 L321912 */
        body->transient |= ACP_STATIONARY_STOP;
    else
        body->transient &= ~(uint32_t)(ACP_STATIONARY_FALL | ACP_STATIONARY_STOP | ACP_STATIONARY_STUCK);
    return reported;
}
