/* Generated from spec/tools/16-reading-scenes.nw; edit that file, not this one. */
#pragma once

#include "scene.h"
#include "values.h"

#define AT(object, key) ((const Place[]){place_of_key((object), (key))})
#define ITEM(list, index) ((const Place[]){place_of_item((list), (index))})

acp_vec3 read_vector(Source *source, const Place *place);
acp_plane read_plane(Source *source, const Place *place);

/* The "origin" and optional "rotation" of an object, in the cell that `cell_key` names. */
acp_position read_position(Source *source, const Place *object, const char *cell_key);

/* The keys that movers and objects share. */
acp_body_def read_body(Scene *scene, const Place *object, uint32_t default_flags);

void read_world(Scene *scene, const Place *place);
SceneResult read_result(Scene *scene, const Place *place, uint32_t mover_flags);
