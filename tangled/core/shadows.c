/* Generated from spec/physics/64-shadows.nw; edit that file, not this one. */
#include "shadow_pool.h"

/* Enters a body that has no shadows in each of the cells. */
/* retail: CPhysicsObj::add_shadows_to_cells @0x00514ae0 */
/* retail: CObjCell::add_shadow_object @0x0052b280 */
/* retail: CShadowObj::set_physobj @0x0051bb30 */
void cast_shadows(World *world, Body *body, const CellList *cells)
{
    Atlas *atlas = &world->atlas;
    Shadow **end = &body->shadows;
    for (uint32_t i = 0; i < cells->count; i++) { /* @0x00514ae0 L322020 L322040 */
        if (!atlas->spare_shadows) /* AC-41 */
            break;
        const CellEntry *entry = &cells->entries[i];
        Shadow *shadow = take_shadow(atlas, body, entry->id); /* @0x00514ae0 L322008 L322017 */
        append_shadow(entry->cell ? entry->cell : limbo_of(atlas, entry->id), shadow); /* @0x00514ae0 L322026 */
        *end = shadow;
        end = &shadow->sibling;
    }
    for (Body *child = body->first_child; child; child = child->next_sibling) /* @0x00514ae0 L322044 L322047 L322048 L322050 */
        cast_shadows(world, child, cells);
}

/* retail: CPhysicsObj::remove_shadows_from_cells @0x00511230 */
/* retail: CObjCell::remove_shadow_object @0x0052b2d0 */
void remove_shadows(World *world, Body *body)
{
    while (body->shadows) { /* @0x00511230 L318433 L318451 */
        Shadow *shadow = body->shadows;
        body->shadows = shadow->sibling;
        Cell *cell = shadow->cell; /* @0x00511230 L318441 */
        swap_shadows(shadow, cell->last); /* @0x0052b2d0 L346836 L346840 L346844 */
        unlink_shadow(shadow);
        return_shadow(&world->atlas, shadow);
    }
    for (Body *child = body->first_child; child; child = child->next_sibling) /* @0x00511230 L318455 L318458 L318459 L318461 */
        remove_shadows(world, child);
}

/* The body must have no shadows. */
/* AC-151 */
void wait_for_cell(World *world, Body *body)
{
    uint32_t awaited = body->position.cell;
    cancel_due(world, body);
    if (find_cell(world, awaited)) { /* AC-151 */
        awaited |= WHOLE_BLOCK;
        if (!body->found_no_room) /* AC-151 */
            make_due(world, body);
    }
    if (world->atlas.spare_shadows) { /* AC-41 */
        body->shadows = take_shadow(&world->atlas, body, awaited);
        append_shadow(limbo_of(&world->atlas, awaited), body->shadows);
    }
}

/* For a body that is in no cell. */
/* AC-151 */
void stop_waiting(World *world, Body *body)
{
    body->lost = false;
    cancel_due(world, body);
    if (body->shadows) { /* AC-151 */
        unlink_shadow(body->shadows);
        return_shadow(&world->atlas, body->shadows);
        body->shadows = NULL;
    }
}
