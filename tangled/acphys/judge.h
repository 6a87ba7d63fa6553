/* Generated from spec/tools/30-judging.nw; edit that file, not this one. */
#pragma once

#include "scene.h"

/* In the order in which they are written. */
typedef enum {
    FIELD_OK,
    FIELD_CELL,
    FIELD_ORIGIN,
    FIELD_ROTATION,
    FIELD_VELOCITY,
    FIELD_TRANSIENT,
    FIELD_STATE,
    FIELD_CONTACT_PLANE,
    FIELD_CONTACT_CELL,
    FIELD_SLIDING_NORMAL,
    FIELD_COLLISION_NORMAL,
    FIELD_HIT,
    FIELD_CALLS,
    FIELD_COUNT
} Field;

extern const char *const field_names[FIELD_COUNT];

/* How a step's actual result compares with the expected one. */
typedef struct {
    uint32_t wrong; /* bit n is set if field n disagrees; zero if the step agrees */
    uint32_t inexact; /* likewise, the origin and velocity if their bits differ */
    double shift; /* metres between the two origins */
} Verdict;

Verdict judge_result(const SceneResult *expected, const SceneResult *actual);

/* Metres between two positions, which may be in different landblocks. */
double metres_between(const acp_position *a, const acp_position *b);

/* A field as the format writes it; NULL if the result does not have it. */
json_t *json_of_field(const SceneResult *result, Field field);

/* The names of a set of fields. */
json_t *json_of_field_names(uint32_t fields);

/* A whole result, without the rotation, flags and lists that are at their defaults. */
json_t *json_of_result(const SceneResult *result, uint32_t mover_flags);
