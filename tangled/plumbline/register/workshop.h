/* Generated from spec/compiler/register/53-mutants.nw; edit that file, not this one. */
/* Programs built from tangles in memory, by way of a cache of object files. */
#pragma once

#include "tangle/tangle.h"

typedef struct Source Source;

/* The project's way of compiling, and the folders in which it is done. */
typedef struct {
    Project *project;
    Strings compile, optimise, link, libraries; /* words of commands */
    Strings pin_sources, judge_sources; /* patterns of paths */
    double time_limit; /* for one run of a pin or of the judge */
    Digest tools; /* of the commands, and of the compiler that they name */
    const char *cache; /* outlives the command */
    const char *bench; /* is removed when the workshop closes */
    Source **pure_sources; /* what is known of each file of the pure build */
    size_t compiled; /* how many objects the cache lacked */
} Workshop;

/* One C file of one build. */
typedef struct {
    const Output *source;
    LIST(const Output *) inputs; /* the source and all that it includes */
    bool optimised;
    const char *key;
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

/* Reads the settings and makes the folders. Null after an error message. */
Workshop *workshop_open(Project *project);
void workshop_close(const Workshop *workshop);

/* Where the cache keeps something, and whether it has it now. */
const char *cache_path(const Workshop *workshop, const char *key, const char *suffix);
bool cache_has(const char *path);

/* The words of a command in the settings. A list, or a text split at blanks; no shell sees it. */
Strings setting_words(const Project *project, const char *path, const char *otherwise);

/* A program of the named files and a library of those that match the patterns. Nothing is run. */
Program *program_plan(Workshop *workshop, const Tangle *tangle, Strings parts, Strings patterns);

/* Gives each program a path or a fault, working on all processors. */
void programs_build(Workshop *workshop, Programs programs);
