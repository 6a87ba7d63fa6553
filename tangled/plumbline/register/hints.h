/* Generated from spec/compiler/register/35-hints.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"
#include "register/replay.h"

/* A branch's outcome, and how many steps of each kind take it. */
typedef struct {
    const Symbol *symbol;
    const Branch *branch;
    bool outcome;
    size_t wrong, right;
    double score;
} Hint;

typedef LIST(Hint) Hints;

/* The best outcomes of the five likeliest functions, best first. None if the settings name no
   command for it, or after a warning. */
Hints find_hints(const Replayer *replayer, Misses unexplained);
