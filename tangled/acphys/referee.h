/* Generated from spec/tools/32-judging-motion.nw; edit that file, not this one. */
#pragma once

#include "motion_scene.h"

typedef enum {
    MATCH_EXACT,
    MATCH_NEAR, /* within the format's tolerance */
    MATCH_WRONG
} Match;

/* The two accounts of a run, up to the step last judged. Each has `run->body_count + 1` records. */
typedef struct {
    const MotionRun *run;
    Omissions omitted;
    SceneRecord *expected, *actual;
} Referee;

/* Sets of keys, in which any body differs. */
typedef struct {
    uint32_t wrong, inexact;
    double shift; /* metres between the two origins of the body that is furthest out */
} MotionVerdict;

/* The keys that make a step bit-exact. */
#define ACCUMULATING_KEYS (1U << KEY_ORIGIN | 1U << KEY_VELOCITY)

Referee referee_open(const MotionRun *run, Omissions omitted);
void referee_close(Referee *referee);

/* Take in the run's next step, of which the first is its entry, and compare the two accounts. */
MotionVerdict referee_judge(Referee *referee, const SceneOutcome *expected, const SceneOutcome *actual);

/* Compare the two accounts as they stand. */
MotionVerdict referee_compare(const Referee *referee);

/* How one key of one record compares now. */
Match referee_match(const Referee *referee, uint32_t record, SceneKey key);

/* The cell, origin and rotation of a record. */
acp_position position_in(const SceneRecord *record);

/* A value as the format writes it; NULL if it is absent. */
json_t *json_of_value(const MotionScene *motion, SceneKey key, SceneValue value);

/* The names of a set of keys. */
json_t *json_of_key_names(uint32_t keys);

/* A step's result, and the same for whole records, as if nothing had gone before. */
json_t *json_of_outcome(const MotionScene *motion, const MotionRun *run, const SceneOutcome *outcome);
json_t *json_of_records(const MotionScene *motion, const MotionRun *run, const SceneRecord *records);

/* Put each step's `actual` into the scene's document as its "expect". */
void motion_fill_in(Scene *scene);
