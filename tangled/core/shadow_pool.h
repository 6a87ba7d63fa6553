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

static inline Cell *limbo_of(const Atlas *atlas, uint32_t id)
{
    return &atlas->limbo[id * 0x9E3779B1u >> (32 - atlas->limbo_bits)];
}

static inline bool is_in_limbo(const Shadow *shadow)
{
    return !shadow->cell->kind;
}

static inline void send_to_limbo(const Atlas *atlas, Shadow *shadow)
{
    unlink_shadow(shadow);
    append_shadow(limbo_of(atlas, shadow->cell_id), shadow);
}

static inline void move_resident(Body *body, Cell *cell)
{
    if (body->cell == cell)
        return;
    if (body->cell) {
        *body->resident_link = body->next_resident;
        if (body->next_resident)
            body->next_resident->resident_link = body->resident_link;
    }
    body->cell = cell;
    if (cell) {
        body->resident_link = &cell->residents;
        body->next_resident = cell->residents;
        if (cell->residents)
            cell->residents->resident_link = &body->next_resident;
        cell->residents = body;
    }
}

static inline void join_parent(Body *child, Body *parent)
{
    Body **link = &parent->first_child;
    while (*link)
        link = &(*link)->next_sibling;
    *link = child;
    child->parent = parent;
}

static inline void leave_parent(Body *child)
{
    if (!child->parent)
        return;
    Body **link = &child->parent->first_child;
    while (*link != child)
        link = &(*link)->next_sibling;
    *link = child->next_sibling;
    child->parent = child->next_sibling = NULL;
}

void free_shadow_pool(World *world);

/* The bodies that must find their cells when loading ends. For a child, its parent is due. */
void make_due(World *world, Body *body);
void cancel_due(World *world, Body *body);

/* Each of the first two puts bodies on the world's roll, in order, and says how many. */
uint32_t call_roll_of_due(World *world, uint32_t (*turn_of)(const Body *body));
uint32_t call_roll_of_residents(World *world, Cell *const *cells, uint32_t count);
Body *body_on_roll(const World *world, uint32_t index);
void sort_numbers(uint64_t *numbers, uint32_t count);
