/* Generated from spec/physics/87-shadow-pool.nw; edit that file, not this one. */
/* host file: linked lists and a pool; their order is decided by the callers */
#pragma once

#include "world.h"

/* There must be a spare one. */
static inline Shadow *take_shadow(Atlas *atlas, Body *body, uint32_t cell_id)
{
    Shadow *shadow = atlas->spare_shadows;
    atlas->spare_shadows = shadow->sibling;
    atlas->spare_count--;
    shadow->body = body;
    shadow->cell_id = cell_id;
    shadow->sibling = NULL;
    shadow->strips = EVERY_STRIP;
    return shadow;
}

static inline void return_shadow(Atlas *atlas, Shadow *shadow)
{
    shadow->sibling = atlas->spare_shadows;
    atlas->spare_shadows = shadow;
    atlas->spare_count++;
}

/* Makes two shadows neighbours. Null stands for the list's end on that side. */
static inline void join_shadows(Cell *cell, Shadow *before, Shadow *after)
{
    *(before ? &before->next : &cell->first) = after;
    *(after ? &after->previous : &cell->last) = before;
}

static inline void append_shadow(Cell *cell, Shadow *shadow)
{
    shadow->cell = cell;
    join_shadows(cell, cell->last, shadow);
    join_shadows(cell, shadow, NULL);
}

static inline void unlink_shadow(const Shadow *shadow)
{
    join_shadows(shadow->cell, shadow->previous, shadow->next);
}

static inline void replace_shadow(Cell *cell, const Shadow *old, Shadow *successor)
{
    Shadow *after = old->next;
    join_shadows(cell, old->previous, successor);
    join_shadows(cell, successor, after);
}

static inline void swap_shadows(Shadow *a, Shadow *b)
{
    if (a == b)
        return;
    Shadow placeholder = {0};
    replace_shadow(a->cell, a, &placeholder);
    replace_shadow(a->cell, b, a);
    replace_shadow(a->cell, &placeholder, b);
}

void free_shadow_pool(World *world);
