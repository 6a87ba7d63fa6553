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

/* Narrow a picture to the request's `steps`. */
void frame_asked_steps(Figure *figure, Picture *picture);

/* Narrow a picture of two builds to the steps round their parting, unless `steps` are asked for. */
void frame_divergence(Figure *figure, Picture *picture);

/* Add one view to the answer; or, of a picture of two builds, those that show a difference. */
bool add_view(Figure *figure, Picture *picture, const char *view);
void add_telling_views(Figure *figure, const Picture *picture);
void add_difference_chart(Figure *figure, const Picture *picture, bool of_angle);

/* Add each of the request's views of a picture to the answer, and free the scenery. */
bool add_views(Figure *figure, Picture *picture, Scenery scenery);

bool draw_motion_figure(Figure *figure);
