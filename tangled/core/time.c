/* Generated from spec/physics/78-time.nw; edit that file, not this one. */
#include "world.h"

#define SHORTEST_GAP (1.0 / 30.0) /* retail's MIN_QUANTUM */
#define LONGEST_SLICE (1.0 / 5.0) /* retail's MAX_QUANTUM */

/* retail: CPhysicsObj::update_object @0x00515d10 */
static void run_slice(World *world, Body *body, double length)
{
    world->slice_time += length;
    tick_body(world, body, (float)length, NULL);
}

/* retail: CPhysicsObj::update_object @0x00515d10 */
/* retail: $E105 @0x006fbc60 */
/* retail: $E107 @0x006fbc80 */
static void run_slices(World *world, Body *body, double gap)
{
    const bool is_short = gap <= LONGEST_SLICE; /* @0x00515d10 L323127 */
    while (gap > LONGEST_SLICE) { /* @0x00515d10 L323137 */
        run_slice(world, body, LONGEST_SLICE);
        gap -= LONGEST_SLICE;
    }
    if (is_short || gap > SHORTEST_GAP) /* @0x00515d10 L323138 */
        run_slice(world, body, gap);
    body->clock = world->slice_time;
}

/* retail: CPhysicsObj::update_object @0x00515d10 */
static void run_gap(World *world, Body *body, double gap)
{
    world->slice_time = body->clock;
    if (gap > EPSILON && gap <= 2.0) /* @0x00515d10 L323123 L323125 */
        run_slices(world, body, gap);
    else
        body->clock = world->clock.now;
}

/* retail: CPhysicsObj::update_object @0x00515d10 entry */
static void update_body(World *world, Body *body)
{
    if (body->parent || !body->cell || body->flags & ACP_FROZEN) { /* @0x00515d10 L323099 */
        set_active(world, body, false);
        return;
    }
    const Body *focus = table_find(&world->bodies, world->focus);
    if (focus && !(body->flags & ACP_STATIC)) { /* @0x00515d10 L323105 */
        const Vec3 away = offset_between(&focus->position, &body->position);
        const double distance = sqrt(dot_xyz(away, away));
        body->focus_distance = (float)distance;
        set_active(world, body, !(distance > 96.0)); /* @0x00515d10 L323114 */
    } else if (!focus && is_left_ajar(body)) { /* AC-107 */
        set_ethereal(world, body, false);
    }
    const double gap = world->clock.now - body->clock;
    if (!(body->transient & ACP_ACTIVE)) /* AC-106 */
        body->clock = world->clock.now;
    else
        run_gap(world, body, gap);
}

/* retail: CPhysicsObj::animate_static_object @0x00513df0 entry */
static void update_scenery(World *world, Body *body)
{
    if (!body->cell) /* @0x00513df0 L321163 */
        return;
    world->slice_time = world->clock.now;
    const double gap = world->clock.now - body->clock;
    if (gap > EPSILON) { /* @0x00513df0 L321168 */
        if (gap < SHORTEST_GAP) /* @0x00513df0 L321170 */
            return;
        if (gap <= 2.0) /* @0x00513df0 L321172 */
            body->driver->idle(body, (float)gap);
    }
    body->clock = world->clock.now;
}

/* retail: CPhysics::UseTime @0x00509950 */
void run_frame(World *world)
{
    bool has_scenery = false;
    world->slice_time = world->clock.now;
    follow_focus(world);
    for (Body *body = next_enrolled(world, NULL); body; body = next_enrolled(world, body)) { /* @0x00509950 L311372 */
        if (is_animated_scenery(body)) /* AC-106 */
            has_scenery = true;
        else
            update_body(world, body);
        review_roster(world, body);
    }
    if (has_scenery) /* @0x00509950 L311382 */
        for (Body *body = next_enrolled(world, NULL); body; body = next_enrolled(world, body)) /* @0x00509950 L311386 */
            if (is_animated_scenery(body)) /* AC-106 */
                update_scenery(world, body);
    world->clock.updated = world->clock.now;
}

/* retail: CPhysics::UseTime @0x00509950 entry */
/* retail: $E126 @0x006fb2d0 */
void advance_world(World *world)
{
    const double gap = world->clock.now - world->clock.updated;
    if (gap < 0) /* @0x00509950 L311350 */
        world->clock.updated = world->clock.now;
    if (gap >= SHORTEST_GAP) /* @0x00509950 L311352 */
        run_frame(world);
}
