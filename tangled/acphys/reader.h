/* Generated from spec/tools/16-reading-scenes.nw; edit that file, not this one. */
#pragma once

#include "scene.h"
#include "values.h"

#define AT(object, key) ((const Place[]){place_of_key((object), (key))})
#define ITEM(list, index) ((const Place[]){place_of_item((list), (index))})

/* Reads one item of a list into zeroed memory. */
typedef void ItemReader(Scene *scene, const Place *place, void *item);

/* Read a list, which may be absent, into an array that the scene keeps. */
void *read_list(Scene *scene, const Place *list, ItemReader *read_item, size_t size, uint32_t *count);

acp_vec3 read_vector(Source *source, const Place *place);
acp_plane read_plane(Source *source, const Place *place);

/* The "origin" and optional "rotation" of an object, in the cell that `cell_key` names. */
acp_position read_position(Source *source, const Place *object, const char *cell_key);

/* The keys that movers and objects share. */
acp_body_def read_body(Scene *scene, const Place *object, uint32_t default_flags);

/* The "cylinders" and "parts" of an object or a setup. */
void read_solids(Scene *scene, const Place *object, acp_body_def *body);

void read_world(Scene *scene, const Place *place);
SceneResult read_result(Scene *scene, const Place *place, uint32_t mover_flags);
