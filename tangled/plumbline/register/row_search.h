/* Generated from spec/compiler/register/34-row-search.nw; edit that file, not this one. */
/* The search for rows that reproduce a recording. */
#pragma once

#include "register/replay.h"

/* A row of the answer. */
typedef struct {
    const Row *row;
    Misses steps; /* those that go wrong if it alone is left out */
    Strings twins; /* other rows that the recording cannot tell from it */
} Cause;

typedef struct {
    const Replay *retail, *best;
    LIST(Cause) causes; /* most steps first */
} Explanation;

Explanation find_explanation(Replayer *replayer);
