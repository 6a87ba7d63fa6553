/* Generated from spec/physics/87-shadow-pool.nw; edit that file, not this one. */
/* host file: memory for shadows, and copies of them in saved states */
#include "shadow_pool.h"

bool reserve_shadows(World *world, uint32_t bodies)
{
    Atlas *atlas = &world->atlas;
    const size_t wanted = ACP_MAX_CELLS + (size_t)4 * bodies;
    if (atlas->spare_count >= wanted)
        return true;
    const size_t count = wanted - atlas->spare_count + 256;
    Shadow *slab = world_allocate(world, 1 + count, sizeof *slab);
    if (!slab)
        return false;
    slab->sibling = atlas->slabs;
    atlas->slabs = slab;
    for (size_t i = count; i > 0; i--)
        return_shadow(atlas, &slab[i]);
    return true;
}

void free_shadow_pool(World *world)
{
    while (world->atlas.slabs) {
        Shadow *slab = world->atlas.slabs;
        world->atlas.slabs = slab->sibling;
        world_release(world, slab);
    }
}

void read_shadows(const Body *body, acp_state *state)
{
    uint32_t count = 0;
    for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling) {
        if (count == ACP_STATE_CELLS) {
            count = 0;
            break;
        }
        state->cells[count] = shadow->cell_id;
        state->ranks[count] = 0;
        for (const Shadow *ahead = shadow->previous; ahead; ahead = ahead->previous)
            state->ranks[count]++;
        count++;
    }
    state->cell_count = count;
}

void restore_shadows(World *world, Body *body, const acp_state *state)
{
    CellList *cells = &world->registration;
    cells->count = 0;
    for (uint32_t i = 0; i < state->cell_count; i++)
        add_cell(cells, state->cells[i], find_cell(world, state->cells[i]));
    remove_shadows(world, body);
    cast_shadows(world, body, cells);
}

void restore_ranks(World *world, Body *body, const acp_state *state)
{
    (void)world;
    Shadow *shadow = body->shadows;
    for (uint32_t i = 0; shadow && i < state->cell_count; i++, shadow = shadow->sibling) {
        Shadow *holder = shadow->cell->first;
        for (uint32_t rank = 0; rank < state->ranks[i] && holder->next; rank++)
            holder = holder->next;
        swap_shadows(shadow, holder);
    }
}
