/* Generated from spec/compiler/check/41-counts.nw; edit that file, not this one. */
#pragma once

#include "check/testimony.h"

/* The name of the stage that a witness table marks with a run of `-`. */
#define LOADING "-"

/* All the scenes that were counted in one way. */
typedef struct {
    const char *name;
    Map scenes; /* from a scene's key to its place in each series, plus one */
    Map ours, theirs; /* from a branch's id, and from a line's number, to a Series */
} Stage;

typedef LIST(Stage) Stages;

/* Some witness tables, with the inputs that they were made on. The paths are as diagnostics give them. */
typedef struct {
    const char *folder; /* which they are relative to */
    Strings tables, inputs;
} Trial;

typedef LIST(Trial) Trials;

/* Builds the project's player, plays the inputs and reads the tables. Faults are reported. */
Stages counts_gather(const Project *project, Trials trials);

Series counts_of_line(const Stage *stage, unsigned line);
