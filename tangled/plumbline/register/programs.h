/* Generated from spec/compiler/register/12-programs.nw; edit that file, not this one. */
/* The programs of a tangle in memory, named by all that goes into them. */
#pragma once

#include "register/builder.h"

/* One C file of one build. */
typedef struct {
    const Output *source;
    LIST(const Output *) inputs; /* the source and all that it includes */
    bool optimised;
    const char *object; /* its place in the cache */
} Unit;

typedef LIST(Unit) Units;

typedef struct {
    Units parts; /* linked whole */
    Units library; /* linked as far as they are called for */
    Strings libraries;
    const char *key; /* the same for programs that behave the same */
    const char *path; /* once it is built */
    const char *fault; /* or else why it could not be */
} Program;

typedef LIST(Program *) Programs;

/* A program of the named files and a library of those that match the patterns. */
Program *program_plan(Builder *builder, const Tangle *tangle, Strings parts, Strings patterns);
