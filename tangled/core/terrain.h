/* Generated from spec/physics/21-terrain.nw; edit that file, not this one. */
#pragma once

#include "world.h"

typedef struct Building Building;

/* A line on the map. Outside it, c + b y + a x is positive. */
typedef struct { /* ours: retail works it out at each test */
    double a, b, c;
} Border;

typedef struct {
    Plane plane; /* retail's CPolygon::plane */
    Border borders[3]; /* ours: its edges, on the map */
} Triangle;

typedef enum {
    WATER_NONE, /* retail's LandDefs::NOT_WATER */
    WATER_PARTLY, /* retail's LandDefs::PARTIALLY_WATER */
    WATER_ENTIRELY /* retail's LandDefs::ENTIRELY_WATER */
} Water;

typedef struct {
    Cell cell; /* ours: what all cells have */
    Triangle triangles[2]; /* retail's CLandCell::polygons */
    Water water; /* retail's CObjCell::water_type */
    Water block_water; /* retail's CLandBlockStruct::water_type */
    bool wet[2][2]; /* retail's CLandBlockStruct::terrain: which corners are water, by x and y */
    Building *building; /* retail's CSortCell::building */
} LandCell;

void shape_land(LandCell cells[64], const acp_landblock_def *def);
const Triangle *triangle_under(const LandCell *land, Vec3 point);
void add_land_under_spheres(Search *search);
void add_land_under_parts(Search *search);
void repel_from_land(const Cell *cell, Transition *t);
