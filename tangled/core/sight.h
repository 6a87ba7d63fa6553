/* Generated from spec/physics/79-sight.nw; edit that file, not this one. */
#pragma once

#include "world.h"

#define SIGHT_RADIUS 0.05f

/* Leaves the end of the line as the current position of the world's transition. */
bool is_in_sight(World *world, Cell *cell, const Position *from, const Position *to,
    bool creatures_block, const Body **blocker);
bool is_body_in_sight(World *world, Body *looker, Body *seen, bool creatures_block,
    const Body **blocker);
