/* Generated from spec/compiler/register/30-replay.nw; edit that file, not this one. */
/* Replaying recorded steps on builds with rows, by way of the project's judge. */
#pragma once

#include "register/compiling.h"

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
    double own_shift; /* less what earlier steps had added up to, if the judge carries that on */
    const char *fields; /* what differs, in the judge's words */
} Miss;

typedef LIST(Miss) Misses;

typedef struct {
    RowSet rows;
    Program *program; /* null if the rows cannot be applied together */
    const char *fault; /* why there is no result, or null */
    size_t steps, exact; /* how many were compared, and how many agree to the bit */
    Misses misses;
} Replay;

typedef LIST(RowSet) RowSets;
typedef LIST(const Replay *) Replays;

/* Some files of recorded steps, and the means to replay them. */
typedef struct {
    Builder *builder;
    const char *folder; /* where the judge runs */
    Strings files;
    Digest question; /* of the judge's arguments and the files' contents */
    Map steps; /* one copy of each Step */
    const Replay *retail; /* of the pure build */
} Replayer;

/* Takes files, and the files in folders, and replays them on retail. Null after an error message. */
Replayer *replayer_open(Builder *builder, const char *folder, Strings paths);

/* Builds and replays retail plus each set of rows, or recalls the result. Reports nothing. */
Replays replay_builds(Replayer *replayer, RowSets sets);
const Replay *replay_build(Replayer *replayer, RowSet rows);

/* The steps among `misses` that are not among `others`. */
Misses misses_beyond(Misses misses, Misses others);
