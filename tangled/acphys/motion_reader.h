/* Generated from spec/tools/24-reading-motion.nw; edit that file, not this one. */
#pragma once

#include "motion_scene.h"
#include "reader.h"

/* Read all that format 2 adds to a scene whose world has been read. */
void read_motion(Scene *scene, const Place *root);

/* What a name stands for: a command's id, an animation's index, a table's id, a setup. */
uint32_t read_command(Scene *scene, const Place *place);
uint32_t read_animation_name(Scene *scene, const Place *place);
uint32_t read_table_name(Scene *scene, const Place *place);
const SceneSetup *read_setup_name(Scene *scene, const Place *place);

/* The id of an animation that is to be played, and need not exist. */
uint32_t read_played_animation(Scene *scene, const Place *place);

/* A number that may be absent. */
float float_or(Source *source, const Place *place, float otherwise);
int64_t integer_or(Source *source, const Place *place, int64_t least, int64_t most, int64_t otherwise);

void read_motion_runs(Scene *scene, const Place *list);
void read_motion_step(Scene *scene, const Place *place, const MotionRun *run, MotionStep *step);
SceneOutcome read_outcome(Scene *scene, const Place *place, const MotionRun *run);
void read_omissions(Scene *scene, const Place *list);
