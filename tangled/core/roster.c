/* Generated from spec/physics/83-roster.nw; edit that file, not this one. */
/* host file: which bodies a frame looks at; those that it skips would do nothing */
#include "world.h"

bool reserve_roster(World *world)
{
    Roster *roster = &world->roster;
    if (roster->room >= world->bodies.size)
        return true;
    const size_t groups = world->bodies.size / 4096 + 1, had = roster->room / 4096;
    uint64_t *due = world_allocate(world, groups, 65 * sizeof *due);
    if (!due)
        return false;
    if (had > 0) {
        memcpy(due, roster->due, had * 64 * sizeof *due);
        memcpy(due + groups * 64, roster->groups, had * sizeof *due);
    }
    world_release(world, roster->due);
    roster->due = due;
    roster->groups = due + groups * 64;
    roster->room = (uint32_t)groups * 4096;
    return true;
}

void enrol(World *world, Body *body)
{
    if (body->is_enrolled)
        return;
    const uint32_t slot = (uint32_t)body->handle;
    body->is_enrolled = true;
    world->roster.due[slot / 64] |= UINT64_C(1) << slot % 64;
    world->roster.groups[slot / 4096] |= UINT64_C(1) << slot / 64 % 64;
    if (body->cell && !body->parent && !(body->flags & ACP_FROZEN))
        body->clock = fmax(body->clock, world->clock.updated);
}

static void strike_off(Roster *roster, uint32_t slot)
{
    roster->due[slot / 64] &= ~(UINT64_C(1) << slot % 64);
    if (roster->due[slot / 64] == 0)
        roster->groups[slot / 4096] &= ~(UINT64_C(1) << slot / 64 % 64);
}

Body *next_enrolled(World *world, const Body *after)
{
    Roster *roster = &world->roster;
    for (uint32_t slot = after ? (uint32_t)after->handle + 1 : 0; slot < roster->room; slot++) {
        const uint64_t rest = roster->due[slot / 64] >> slot % 64;
        if (rest & 1) {
            Body *body = world->bodies.slots[slot].thing;
            if (body && body->is_enrolled)
                return body;
            strike_off(roster, slot);
        } else if (rest == 0) {
            slot |= roster->groups[slot / 4096] >> slot / 64 % 64 >> 1 ? 63 : 4095;
        }
    }
    return NULL;
}

static bool lies_within(const Position *from, const Position *to, double metres)
{
    const Vec3 away = offset_between(from, to);
    return dot(away, away) <= metres * metres;
}

void follow_focus(World *world)
{
    Roster *roster = &world->roster;
    const Body *focus = table_find(&world->bodies, world->focus);
    if (!focus && !roster->has_anchor)
        return;
    if (focus && roster->has_anchor && lies_within(&roster->anchor, &focus->position, 32))
        return;
    roster->has_anchor = focus != NULL;
    if (focus)
        roster->anchor = focus->position;
    for (uint32_t i = 0; i < world->bodies.size; i++)
        if (world->bodies.slots[i].thing)
            enrol(world, world->bodies.slots[i].thing);
}

bool is_animated_scenery(const Body *body)
{
    return body->has_default_animation && body->flags & ACP_STATIC;
}

/* AC-107 */
bool is_left_ajar(const Body *body)
{
    if ((body->transient & (ACP_CHECK_ETHEREAL | ACP_ACTIVE)) != ACP_CHECK_ETHEREAL)
        return false;
    return !body->driver || (body->traits & ACP_ANIMATED && !(body->flags & ACP_STATIC));
}

static bool may_have_work(const Roster *roster, const Body *body)
{
    if (body->transient & ACP_ACTIVE || is_animated_scenery(body))
        return true;
    if (!body->cell || body->parent || body->flags & ACP_FROZEN)
        return false;
    if (!roster->has_anchor)
        return is_left_ajar(body);
    return !(body->flags & ACP_STATIC) && lies_within(&roster->anchor, &body->position, 130);
}

void review_roster(World *world, Body *body)
{
    if (body->handle == world->focus)
        follow_focus(world);
    if (may_have_work(&world->roster, body))
        return;
    body->is_enrolled = false;
    strike_off(&world->roster, (uint32_t)body->handle);
}
