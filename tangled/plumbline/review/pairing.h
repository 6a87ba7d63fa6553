/* Generated from spec/compiler/review/14-pairing.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

/* Something to be paired, with its key in each pass. The key "" pairs with none. */
typedef struct Candidate {
    const void *thing;
    Strings keys;
    struct Candidate *partner, *next; /* for the pairing's own use */
} Candidate;

typedef LIST(Candidate) Candidates;

/* One thing in two revisions; null in the one that lacks it. */
typedef struct {
    const void *old, *new;
} Couple;

typedef LIST(Couple) Couples;

/* The old things that found no partner, and then all the new ones, each with its partner. */
Couples pair_by_keys(Candidates old, Candidates new);
