/* Generated from spec/physics/77-streaming.nw; edit that file, not this one. */
#include "shadow_pool.h"

/* AC-45 */
static uint32_t turn_of(const Body *body)
{
    if (body->cell || body->flags & ACP_STATIC) /* AC-45 */
        return 0;
    return body->flags & ACP_HAS_PHYSICS_BSP ? 1 : 2; /* AC-45 */
}

/* retail: CObjCell::init_objects @0x0052b420 */
static void search_again(World *world, Body *body)
{
    if (body->flags & ACP_STATIC || body->part_count + body->cylinder_count == 0) /* @0x0052b420 L346933 */
        find_cells_afresh(world, body);
    else
        register_family(world, body);
}

/* AC-151 */
static void bring_back(World *world, Body *body)
{
    world->slice_time = fmax(body->clock, world->clock.now); /* AC-158 */
    reenter_world(world, body);
    body->found_no_room = body->lost;
    cancel_due(world, body);
    tell_of_presence(world, body, body->lost ? ACP_NEWS_NO_ROOM : ACP_NEWS_RETURNED); /* AC-151 */
}

/* retail: CObjCell::init_objects @0x0052b420 entry */
/* retail: CObjectMaint::InitObjCell @0x00508260 */
void settle_bodies(World *world)
{
    if (world->loading > 0) /* AC-45 */
        return;
    const uint32_t count = call_roll_of_due(world, turn_of);
    for (uint32_t i = 0; i < count; i++) { /* @0x0052b420 L346927 L346937, @0x00508260 L309773 L309777 */
        Body *body = body_on_roll(world, i);
        if (body->cell) /* AC-45 */
            search_again(world, body);
        else if (body->lost && find_cell(world, body->position.cell)) /* @0x00508260 L309770 */
            bring_back(world, body);
    }
}

/* The cells must be out of the atlas already. */
/* retail: CObjectMaint::ReleaseObjCell @0x00507bb0 */
void lose_residents(World *world, Cell *const *cells, uint32_t count)
{
    const uint32_t residents = call_roll_of_residents(world, cells, count);
    for (uint32_t i = 0; i < residents; i++) { /* @0x00507bb0 L309327 L309331 */
        Body *body = body_on_roll(world, i);
        enrol(world, body);
        lose_body_at(world, body, &body->position);
    }
}
