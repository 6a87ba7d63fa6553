/* Generated from spec/physics/85-land-api.nw; edit that file, not this one. */
#pragma once

#include "rooms.h"

/* Makes room for a cell with this id, and for the shadows that its coming may need. */
bool atlas_reserve(World *world, uint32_t id);
void atlas_enter(World *world, Cell *cell);

/* Takes out up to 64 cells with consecutive ids. The caller then frees them. */
void atlas_remove(World *world, uint32_t first, uint32_t count);

/* Makes those due who wait under an id, and those who overlap a cell. */
void call_waiting_bodies(World *world, uint32_t id);
void call_bodies_in(World *world, const Cell *cell);

/* Where a landblock's cells are kept, once room has been made for one. */
Block **block_place(World *world, uint32_t id);
bool reserve_column(World *world, uint32_t id);

void free_building(World *world, LandCell *land);
void free_room(World *world, Room *room);
