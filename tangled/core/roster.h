/* Generated from spec/physics/83-roster.nw; edit that file, not this one. */
#pragma once

#include "kinds.h"
#include "positions.h"

typedef struct {
    uint64_t *due; /* a bit for each slot of the table of bodies */
    uint64_t *groups; /* a bit for each word of those that is not zero */
    uint32_t room; /* in slots, a multiple of 4096 */
    bool has_anchor;
    Position anchor; /* near the focus; sleepers that are far from it have been struck off */
} Roster;

/* Makes room for every slot that the world has. */
bool reserve_roster(World *world);

void enrol(World *world, Body *body);

/* The next body on the roster, in the order of slots. Null asks for the first, and ends the list. */
Body *next_enrolled(World *world, const Body *after);

/* For a frame: before it begins, and after each body. */
void follow_focus(World *world);
void review_roster(World *world, Body *body);

bool is_animated_scenery(const Body *body);
bool is_left_ajar(const Body *body);
