/* Generated from spec/physics/85-land-api.nw; edit that file, not this one. */
#pragma once

#include "rooms.h"

/* Makes room for a cell with this id, and for the shadows that its coming may need. */
bool atlas_reserve(World *world, uint32_t id);
void atlas_enter(World *world, Cell *cell);

/* Takes out `count` cells with consecutive ids. The caller then frees them. */
void atlas_remove(World *world, uint32_t first, uint32_t count);

/* Has the bodies that wait for cells now loaded, or those in one cell, find their cells again. */
void wake_waiting_bodies(World *world);
void wake_bodies_in(World *world, Cell *cell);

void free_building(World *world, LandCell *land);
void free_room(World *world, Room *room);
