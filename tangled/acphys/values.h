/* Generated from spec/tools/14-scene-values.nw; edit that file, not this one. */
#pragma once

#include <stdint.h>

#include "acphys.h"
#include "source.h"

/* One bit of a set of flags. A table of them ends with a null name. */
typedef struct {
    const char *name;
    uint32_t bit;
} Flag;

/* Require an object, and warn of any key that is not among the blank-separated `keys`. */
bool require_object(Source *source, const Place *place, const char *keys);

/* Require a list, and give its length. An absent optional list is empty. */
uint32_t require_list(Source *source, const Place *place);
uint32_t optional_list(Source *source, const Place *place);

/* Require a list of just this many items. */
bool require_items(Source *source, const Place *place, size_t count);

float get_float(Source *source, const Place *place);
void get_floats(Source *source, const Place *place, float *values, size_t count);
int64_t get_integer(Source *source, const Place *place, int64_t least, int64_t most);
const char *get_text(Source *source, const Place *place);
uint32_t get_cell_id(Source *source, const Place *place);
uint32_t get_flags(Source *source, const Place *place, const Flag *flags);

/* An absent switch is false. */
bool get_switch(Source *source, const Place *place);

json_t *json_of_float(float value);
json_t *json_of_floats(const float *values, size_t count);
json_t *json_of_vector(acp_vec3 v);
json_t *json_of_plane(acp_plane p);
json_t *json_of_rotation(acp_quat q);
json_t *json_of_cell_id(uint32_t id);
json_t *json_of_flags(uint32_t set, const Flag *flags);

/* A path or other text that need not be valid UTF-8. */
json_t *json_of_text(const char *text);

/* Print compactly, with the shortest numbers, and a line for each scene, run, step or result. */
void print_json(FILE *out, json_t *json);
