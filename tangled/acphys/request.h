/* Generated from spec/tools/71-requests.nw; edit that file, not this one. */
#pragma once

#include "engine.h"
#include "figure.h"

typedef struct {
    Source source;
    Scene *scene, *versus;
    json_t *answer;
} Figure;

/* Item `i` under a key of the request, or NULL. */
const char *asked(const Figure *figure, const char *key, size_t i);
bool asked_is(const Figure *figure, const char *key, const char *word);
double asked_number(Figure *figure, const char *key, size_t i, double otherwise);

/* Report a fault at a key of the request, and return false. */
bool refuse_request(Figure *figure, const char *key, const char *reason);

/* The branches that one step takes. */
typedef struct {
    const Probes *probes;
    json_t *taken; /* [id, outcome, times] in order */
    json_t *known; /* the same entries, by branch and outcome */
} BranchList;

Listener list_branch;

/* Narrow a picture of two tracks to the steps round their parting. */
void frame_divergence(Picture *picture);

/* Add each of the request's views of a picture to the answer, and free the scenery. */
bool add_views(Figure *figure, Picture *picture, Scenery scenery);

bool draw_motion_figure(Figure *figure);
