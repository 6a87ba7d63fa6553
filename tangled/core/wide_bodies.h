/* Generated from spec/physics/87-wide-bodies.nw; edit that file, not this one. */
#pragma once

#include "world.h"

/* The library's notes in a state's `reserved`, beside ACP_STATE_INEXACT. */
enum {
    STATE_PACKED = 0x2, /* with a checksum above the low byte */
    STATE_FOUND_NO_ROOM = 0x4
};

void pack_cells(const Body *body, acp_state *state);

/* Adds the state's packed cells to an empty list. False if it has none. */
bool unpack_cells(const World *world, const acp_state *state, CellList *cells);
void restore_wide_ranks(const Body *body, const acp_state *state);
