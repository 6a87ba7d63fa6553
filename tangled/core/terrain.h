/* Generated from spec/physics/21-terrain.nw; edit that file, not this one. */
#pragma once

#include "world.h"

typedef struct Building Building;

/* A line on the map. Outside it, c + b y + a x is positive. */
typedef struct {
    double a, b, c;
} Border;

typedef struct {
    Plane plane;
    Border borders[3];
} Triangle;

typedef enum {
    WATER_NONE,
    WATER_PARTLY,
    WATER_ENTIRELY
} Water;

typedef struct {
    Cell cell;
    Triangle triangles[2];
    Water water, block_water;
    bool wet[2][2]; /* which corners are water, by x and y */
    Building *building;
} LandCell;

void shape_land(LandCell cells[64], const acp_landblock_def *def);
const Triangle *triangle_under(const LandCell *land, Vec3 point);
void add_land_under_spheres(Search *search);
void add_land_under_parts(Search *search);
void repel_from_land(const Cell *cell, Transition *t);
