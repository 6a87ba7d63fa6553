/* Generated from spec/compiler/check/40-testimony.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* How often something was false, and true. */
typedef struct {
    uint64_t of[2];
} Outcomes;

/* Those of one branch or one decision, in each of some scenes. A null series is all zeros. */
typedef const Outcomes *Series;
typedef LIST(Series) SeriesList;

Outcomes series_total(Series series, size_t scenes);

/* How well the original's decisions bear out a branch of ours that was reached. */
Testimony weigh_testimony(Series ours, SeriesList theirs, size_t scenes);
