/* Generated from spec/tools/28-troupe.nw; edit that file, not this one. */
#pragma once

#include "motion_scene.h"
#include "stage.h"

/* An event of the step in hand. */
typedef struct {
    uint32_t id;
    double numbers[EVENT_NUMBERS];
} Heard;

/* It must stay where it is while it is open: the library holds its address. */
typedef struct {
    Stage stage;
    const MotionRun *run;
    acp_motion_data *data;
    acp_body *bodies; /* by index in the run */
    acp_body nobody; /* a handle that names no body */
    SceneRecord *records; /* as last observed: one for each body, and then the step's own */
    Heard *heard;
    size_t heard_count;
    uint32_t code, code_count, value_count; /* what the step in hand gave back */
    double values[4];
} Troupe;

/* Build a run's world and hand over the scene's data. Even after a failure it is to be closed. */
bool troupe_open(Troupe *troupe, Scene *scene, const MotionRun *run, const Engine *engine);
void troupe_close(Troupe *troupe);

/* Play the run's entry, and after that any step that refers to the run's bodies. False, after a
   diagnostic, if the library refuses it. */
bool troupe_play(Troupe *troupe, const MotionStep *step);

/* Bring `records` up to date, and say what changed. The memory lasts as long as the scene. */
SceneOutcome troupe_observe(Troupe *troupe);

/* Play a whole run, and fill in each step's `actual`. */
bool motion_play_run(Scene *scene, MotionRun *run, const Engine *engine);
