/* Generated from spec/physics/87-shadow-pool.nw; edit that file, not this one. */
/* host file: memory for shadows, and lists of bodies; the order of a roll is its caller's */
#include "shadow_pool.h"

static bool widen_limbo(World *world, uint32_t bodies)
{
    Atlas *atlas = &world->atlas;
    Cell *old = atlas->limbo;
    const uint32_t old_lists = old ? 1u << atlas->limbo_bits : 0;
    if (old_lists > bodies / 4)
        return true;
    uint32_t bits = 4;
    while (1u << bits <= bodies / 4)
        bits++;
    Cell *lists = world_allocate(world, 1u << bits, sizeof *lists);
    if (!lists)
        return false;
    atlas->limbo = lists;
    atlas->limbo_bits = bits;
    for (uint32_t i = 0; i < old_lists; i++)
        while (old[i].first)
            send_to_limbo(atlas, old[i].first);
    world_release(world, old);
    return true;
}

bool reserve_shadows(World *world, uint32_t bodies)
{
    Atlas *atlas = &world->atlas;
    const size_t wanted = ACP_MAX_CELLS + (size_t)4 * bodies;
    if (!widen_limbo(world, bodies))
        return false;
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
    world_release(world, world->atlas.limbo);
    while (world->atlas.slabs) {
        Shadow *slab = world->atlas.slabs;
        world->atlas.slabs = slab->sibling;
        world_release(world, slab);
    }
}

void make_due(World *world, Body *body)
{
    if (body->parent)
        body = body->parent;
    if (body->due_place)
        return;
    world->due[world->due_count++] = body;
    body->due_place = world->due_count;
}

void cancel_due(World *world, Body *body)
{
    if (!body->due_place)
        return;
    Body *last = world->due[--world->due_count];
    world->due[body->due_place - 1] = last;
    last->due_place = body->due_place;
    body->due_place = 0;
}

void sort_numbers(uint64_t *numbers, uint32_t count)
{
    uint32_t gap = 1;
    while (gap < count / 3)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (uint32_t i = gap; i < count; i++) {
            const uint64_t number = numbers[i];
            uint32_t at = i;
            for (; at >= gap && numbers[at - gap] > number; at -= gap)
                numbers[at] = numbers[at - gap];
            numbers[at] = number;
        }
    }
}

uint32_t call_roll_of_due(World *world, uint32_t (*turn_of)(const Body *body))
{
    const uint32_t count = world->due_count;
    for (uint32_t i = 0; i < count; i++) {
        Body *body = world->due[i];
        body->due_place = 0;
        world->roll[i] = (uint64_t)turn_of(body) << 32 | (uint32_t)body->handle;
    }
    world->due_count = 0;
    sort_numbers(world->roll, count);
    return count;
}

uint32_t call_roll_of_residents(World *world, Cell *const *cells, uint32_t count)
{
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++)
        for (const Body *body = cells[i] ? cells[i]->residents : NULL; body; body = body->next_resident)
            if (!body->parent)
                world->roll[listed++] = (uint32_t)body->handle;
    sort_numbers(world->roll, listed);
    return listed;
}

Body *body_on_roll(const World *world, uint32_t index)
{
    return world->bodies.slots[(uint32_t)world->roll[index]].thing;
}
