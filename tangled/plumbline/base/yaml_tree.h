/* Generated from spec/compiler/base/52-yaml-tree.nw; edit that file, not this one. */
/* YAML read into JSON values: objects, arrays, and a string for every scalar. */
#pragma once

#include "base/diag.h"
#include "base/map.h"

/* A parsed mapping. Jansson allocates from the arena, so nothing needs json_decref or free. */
typedef struct {
    json_t *root; /* always an object; empty after an error */
    Place start;
    Map places, key_places; /* from a value to where it, or its key, stands */
} Yaml;

/* Parses a mapping that begins on line `first_line` of a file. Faults are reported. */
Yaml *yaml_parse(const char *text, const char *file, int first_line);

/* Where a value stands, or the key of a value in a mapping. For null, where the YAML starts. */
Place yaml_place(const Yaml *yaml, const json_t *value);
Place yaml_key_place(const Yaml *yaml, const json_t *value);

/* The value at a dotted path, or null. */
json_t *yaml_get(const Yaml *yaml, const char *path);

/* The text at a path, or `otherwise`. */
const char *yaml_text(const Yaml *yaml, const char *path, const char *otherwise);

/* The list of texts at a path; a single text is a list of one. */
Strings yaml_list(const Yaml *yaml, const char *path);

/* The true or false (also yes or no) at a path, or `otherwise`. */
bool yaml_flag(const Yaml *yaml, const char *path, bool otherwise);

/* Warns of each key of a mapping that is not among the known ones. */
void yaml_check_keys(const Yaml *yaml, json_t *mapping, Strings known);

/* Refuses a `format` that is newer than this program reads. Absent means 1. */
bool yaml_check_format(const Yaml *yaml, int newest);
