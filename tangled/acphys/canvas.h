/* Generated from spec/tools/72-pictures.nw; edit that file, not this one. */
/* A picture's projection, and the SVG that all views share. */
#pragma once

#include "figure.h"

enum {
    CANVAS_WIDTH = 400,
    CANVAS_HEIGHT = 260,
    CANVAS_BAND = 22 /* above it for the title, and below it for the key */
};

/* A parallel projection: `middle` is at the picture's centre, and `right` and `up` are its axes. */
typedef struct {
    FILE *out;
    Point middle, right, up;
    double scale; /* pixels to a metre */
} Canvas;

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Point point_cross(Point a, Point b)
{
    return (Point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* a + times * b. */
static inline Point point_plus(Point a, double times, Point b)
{
    return (Point){a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}

double canvas_x(const Canvas *canvas, Point point);
double canvas_y(const Canvas *canvas, Point point);

/* Chooses the middle and the scale at which the picture's movers fit. */
Canvas canvas_fit(FILE *out, const Picture *picture, Point right, Point up);

/* Starts and ends a picture; the end has the key to the tracks. */
void canvas_open(FILE *out, const Picture *picture, const char *title, const char *view);
void canvas_close(FILE *out, const Picture *picture);

void canvas_path(const Canvas *canvas, const char *class, const Point *points, size_t count,
    bool closed);
void canvas_circle(const Canvas *canvas, const char *class, Point center, double radius);

/* The tracks, the movers on them, and a bar that gives the scale. Returns as `draw_side` does. */
double canvas_movers(const Canvas *canvas, const Picture *picture);

/* The largest of 1, 2 and 5 times a power of ten that does not exceed `most`. */
double round_below(double most);

extern const char *const track_classes[MAX_TRACKS];
