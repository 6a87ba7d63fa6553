/* Generated from spec/compiler/site/95-figures.nw; edit that file, not this one. */
/* Figures that the project's own command draws, and the measured effects of rows. */
#pragma once

#include "tangle/project.h"

/* What a `figure` fence asks for. Faults in its YAML are reported. */
json_t *figure_request(const Fence *fence);

/* The last answer to a request, or null: {pictures: [SVG], first, steps: [{state, taken}]}, where
   `taken` lists [branch's id, outcome, times]. */
json_t *figure_answer(const Project *project, const json_t *request);

/* What replaying the recorded steps on a row's mutant showed. */
typedef struct {
    bool measured;
    size_t steps, total; /* how many changed, of how many */
    double shift;
    const char *example; /* where it is clearest, in words; or null */
    json_t *figure; /* the request for a picture of that; or null */
} RowEffect;

RowEffect row_effect(const Project *project, const Row *row);
