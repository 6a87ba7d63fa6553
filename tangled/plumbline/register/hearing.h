/* Generated from spec/compiler/register/57-effects.nw; edit that file, not this one. */
/* Setting builds before the project's judge. */
#pragma once

#include "register/workshop.h"

/* One recorded step. Two builds that miss the same step point to the same Step. */
typedef struct {
    const char *scene, *run_name;
    unsigned run, number, line;
    const void *mark; /* free for whoever is comparing sets of steps */
} Step;

/* A step that a build does not reproduce. */
typedef struct {
    Step *step;
    double shift;
    const char *fields; /* what differs, in the judge's words */
} Miss;

typedef LIST(Miss) Misses;

typedef struct {
    RowSet rows;
    Program *program; /* null if the rows cannot be applied together */
    const char *fault; /* why there is no result, or null */
    size_t steps, exact; /* how many were compared, and how many agree to the bit */
    Misses misses;
} Judgement;

typedef LIST(RowSet) RowSets;
typedef LIST(const Judgement *) Judgements;

/* Some files of recorded steps, and the means to replay them. */
typedef struct {
    Workshop *workshop;
    const char *folder; /* where the judge runs; null for here */
    Strings files;
    Digest question; /* of the judge's arguments and the files' contents */
    Map steps, words; /* one copy of each Step and of each text */
} Hearing;

/* Opens a hearing on files, and on the files in folders. Null after an error message. */
Hearing *hearing_open(Workshop *workshop, const char *folder, Strings paths);

/* Builds and judges retail plus each set of rows, or recalls the result. Reports nothing. */
Judgements judge_builds(Hearing *hearing, RowSets sets);
const Judgement *judge_build(Hearing *hearing, RowSet rows);

/* Retail's judgement, or null after an error message. */
const Judgement *judge_retail(Hearing *hearing);

/* The steps that `judgement` misses and `other` does not. */
Misses misses_beyond(const Judgement *judgement, const Judgement *other);
