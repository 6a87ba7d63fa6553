/* Generated from spec/compiler/site/50-figures.nw; edit that file, not this one. */
/* Figures that the project's own command draws. */
#pragma once

#include "register/effects.h"

/* What a `figure` fence asks for. Faults in its YAML are reported. */
json_t *figure_request(const Fence *fence);

/* The request for a picture of a row's effect, or null. */
json_t *figure_of_row(const Project *project, const Effects *effects, const Row *row);

/* The last answer to a request, or null: {pictures: [SVG], gap, run, first, steps: [{state,
   taken}]}, where `taken` lists [branch's id, outcome, times]. */
json_t *figure_answer(const Project *project, const json_t *request);
