/* Generated from spec/tools/10-scenes.nw; edit that file, not this one. */
#pragma once

#include "scene.h"
#include "values.h"

#define SCENE_FORMAT "acphys-scene/1"
#define MOTION_FORMAT "acphys-scene/2"

/* A counted function: its key in a scene, and its address, since overloads share a name. */
typedef struct {
    const char *name;
    uint32_t address;
} CountedFunction;

extern const CountedFunction counted_functions[CALL_KINDS];
extern const char *const action_names[ACTION_VIEW + 1];
extern const Flag state_flags[];
extern const Flag transient_flags[];
