/* Generated from spec/physics/78-time.nw; edit that file, not this one. */
#include "world.h"

#define SHORTEST_GAP (1.0 / 30.0) /* retail's MIN_QUANTUM */
#define LONGEST_SLICE (1.0 / 5.0) /* retail's MAX_QUANTUM */

/* retail: CPhysicsObj::update_object @0x00515d10 */
static void run_slice(World *world, Body *body, double length)
{
    world->slice_time += length;
    const acp_frame motion = host_root_motion(world, body, (float)length);
    tick_body(world, body, (float)length, &motion);
}

/* retail: CPhysicsObj::update_object @0x00515d10 */
/* retail: $E105 @0x006fbc60 */
/* retail: $E107 @0x006fbc80 */
static void run_slices(World *world, Body *body, double gap)
{
    const bool is_short = gap <= LONGEST_SLICE; /* @0x00515d10 L323127 */
    world->slice_time = body->clock;
    while (gap > LONGEST_SLICE) { /* @0x00515d10 L323137 */
        run_slice(world, body, LONGEST_SLICE);
        gap -= LONGEST_SLICE;
    }
    if (is_short || gap > SHORTEST_GAP) /* @0x00515d10 L323138 */
        run_slice(world, body, gap);
    body->clock = world->slice_time;
}

/* retail: CPhysicsObj::update_object @0x00515d10 entry */
static void update_body(World *world, Body *body)
{
    if (body->parent || !body->cell || body->flags & ACP_FROZEN) { /* @0x00515d10 L323099 */
        set_active(world, body, false);
        return;
    }
    const Body *focus = table_find(&world->bodies, world->focus);
    if (focus) { /* @0x00515d10 L323105 */
        const Vec3 away = offset_between(&focus->position, &body->position);
        set_active(world, body, !(sqrt(dot_xyz(away, away)) > 96.0)); /* @0x00515d10 L323114 */
    }
    const double gap = world->clock.now - body->clock;
    if (gap > EPSILON && gap <= 2.0) /* @0x00515d10 L323123 L323125 */
        run_slices(world, body, gap);
    else
        body->clock = world->clock.now;
}

/* retail: CPhysics::UseTime @0x00509950 */
/* retail: $E126 @0x006fb2d0 */
void advance_world(World *world)
{
    const double gap = world->clock.now - world->clock.updated;
    if (gap < 0) /* @0x00509950 L311350 */
        world->clock.updated = world->clock.now;
    if (gap < SHORTEST_GAP) /* @0x00509950 L311352 */
        return;
    for (uint32_t i = 0; i < world->bodies.size; i++) { /* @0x00509950 L311372 */
        Body *body = world->bodies.slots[i].thing;
        if (body) /* AC-8 */
            update_body(world, body);
    }
    world->clock.updated = world->clock.now;
}
