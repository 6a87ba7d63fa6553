/* Generated from spec/compiler/base/14-map.nw; edit that file, not this one. */
/* Maps from strings to pointers, in the order of insertion. */
#pragma once

#include "base/digest.h"

/* One key and its value. */
typedef struct {
    const char *key;
    void *value;
} MapEntry;

/* {0} is empty. EACH(entry, map.entries) visits it in the order of insertion. */
typedef struct {
    LIST(MapEntry) entries;
    GHashTable *positions; /* from a key to its entry's index plus one */
} Map;

/* The value under a key, or null. */
void *map_get(const Map *map, const char *key);

/* Sets or replaces a key's value. The key is not copied, so it must last. */
void map_put(Map *map, const char *key, const void *value);

/* The same, but a key that is there keeps its value; true if it was new. */
bool map_add(Map *map, const char *key, const void *value);

/* The object under a key, which is made as zeros if there is none yet. */
#define MAP_AT(map, key, type) ((type *)map_at((map), (key), sizeof(type)))
void *map_at(Map *map, const char *key, size_t size);
