/* Generated from spec/compiler/register/32-effects.nw; edit that file, not this one. */
/* What rows change in the project's scenes. */
#pragma once

#include "register/replay.h"

typedef struct {
    size_t steps; /* how many change */
    double shift; /* the largest in one step */
    Strings fields; /* what differs, in the judge's words, the commonest first */
    Strings scenes; /* those in which any does */
    Miss example; /* the clearest, if there are any */
    const char *recording; /* the file with the mutant's own playing of a scene, or null */
} Effect;

typedef struct {
    bool measured;
    size_t steps; /* how many were replayed */
    Map by_row; /* from an id to its Effect */
} Effects;

/* A row that cannot be measured is reported and left out. Recordings go under build/measured. */
Effects effects_measure(Project *project, RowSet rows, bool record);

/* What `plumbline effects` last kept, less the lists of scenes. */
Effects effects_read(const Project *project);

json_t *effect_json(const Effect *effect);

/* A shift below this prints as zero, and counts as no movement. */
#define LEAST_SHIFT 0.0005

bool effect_moves(const Effect *effect);

/* A shift with the project's unit. */
const char *shift_text(const Project *project, double shift);
