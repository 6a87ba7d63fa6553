/* Generated from spec/physics/25-transition-record.nw; edit that file, not this one. */
#pragma once

typedef struct acp_world World;
typedef struct Body Body;
typedef struct Cell Cell;
typedef struct Polygon Polygon;
typedef struct Shadow Shadow;
typedef struct Shape Shape;
typedef struct Transition Transition;

/* An obstacle's answer to a candidate position. The values are retail's. */
typedef enum {
    RESULT_OK = 1, /* retail's OK_TS: no objection */
    RESULT_COLLIDED = 2, /* retail's COLLIDED_TS: no, and there is no better place to offer */
    RESULT_ADJUSTED = 3, /* retail's ADJUSTED_TS: the candidate has been moved, as onto the ground */
    RESULT_SLID = 4 /* retail's SLID_TS: the candidate has been moved along an obstacle */
} Result;
