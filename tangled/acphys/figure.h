/* Generated from spec/tools/70-figures.nw; edit that file, not this one. */
/* What a figure is drawn from: tracks of a mover, and the surfaces around them. */
#pragma once

#include "scene.h"

/* A point in metres from the corner of the landblock in which the figure's run starts. */
typedef struct {
    double x, y, z;
} Point;

/* A mover after one step. A track's first mark is its start. */
typedef struct {
    Point from; /* where the foot's centre set out from */
    Point centers[2];
    double radii[2]; /* as large as it now is; the second is zero for a mover of one sphere */
    Point normal; /* of what it hit, or else of what it stands on; in a motion scene, its facing */
    acp_quat rotation;
    bool apart; /* the step is a sweep of the camera or a placement, and no part of a journey */
    bool lost; /* the mover has no cell, and so no place */
    double time, speed;
    double value; /* what a chart plots; NaN leaves a gap */
} Mark;

typedef struct {
    const char *label;
    Mark *marks;
    size_t count;
    uint32_t body; /* its number, in a motion run */
} Track;

enum {
    FACE_CORNERS = 32
};

/* A polygon of the world, counter-clockwise from its open side. */
typedef struct {
    Point corners[FACE_CORNERS];
    size_t count;
    unsigned owner; /* zero for terrain; the faces of one placed shape share a number */
} Face;

/* An object's sphere, or with a height its cylinder, which stands on `center`. */
typedef struct {
    Point center;
    double radius, height;
} Round;

typedef struct {
    Face *faces;
    Round *rounds;
    size_t face_count, round_count;
} Scenery;

/* A point of a frame, as the figure measures it. `home` is any cell of the figure's landblock. */
Point point_in_figure(const acp_position *frame, acp_vec3 local, double scale, uint32_t home);

/* All of a scene's surfaces. The caller frees both arrays. */
Scenery scenery_of(const SceneWorld *world, uint32_t home);

/* Add one more object, whose parts name the world's shapes. */
void scenery_add(Scenery *scenery, const SceneWorld *world, const SceneObject *object, uint32_t home);

enum {
    MAX_TRACKS = 4
};

typedef struct {
    const char *title;
    Track tracks[MAX_TRACKS];
    size_t track_count;
    size_t first, last; /* the marks that are shown */
    size_t focus; /* the mark at which the movers are drawn, and through which the section passes */
    bool stepped; /* the movers are drawn at every mark, for the reader to step through */
    bool shows_facing; /* every mover has an arrow, which needs room */
    bool compares; /* its two tracks are one run on two builds, and it has a fuller key */
    bool by_step; /* a chart counts steps, and not seconds */
    bool close_up; /* the frame takes in the two centres at the focus, and little else */
    bool whole_body; /* the frame takes in the head as well as the foot */
    double heading; /* of the section, in compass degrees; NaN to have one chosen */
    const Scenery *scenery;
    const char *quantity; /* the title of a chart */
} Picture;

/* Each returns how far apart it has drawn the first two tracks, at most, in pixels. */
double draw_side(FILE *out, const Picture *picture);
double draw_plan(FILE *out, const Picture *picture);

/* Metres between the first two tracks at a mark; zero if either mover is lost. */
double gap_at(const Picture *picture, size_t mark);

/* Degrees between their rotations there. */
double angle_at(const Picture *picture, size_t mark);

/* The marks' values against time, with a rule at each of some values. */
void draw_chart(FILE *out, const Picture *picture, const double *rules, size_t rule_count);
