/* Generated from spec/compiler/base/01-memory.nw; edit that file, not this one. */
/* Maps from strings to pointers, and digests of content. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* One key and its value. */
typedef struct {
    const char *key;
    void *value;
} MapEntry;

/* A hash table; {0} is empty. EACH(entry, map.entries) visits it in the order of insertion. */
typedef struct {
    LIST(MapEntry) entries;
    uint32_t *slots; /* an entry's index plus one, or zero */
    size_t slot_count;
} Map;

/* The value under a key, or null. */
void *map_get(const Map *map, const char *key);

/* Sets or replaces a key's value. The key is not copied, so it must last. */
void map_put(Map *map, const char *key, const void *value);

/* A 128-bit digest of a sequence of parts; start from {0}. ("ab", "c") differs from ("a", "bc"). */
typedef struct {
    uint64_t low, high;
} Digest;

void digest_add(Digest *digest, const void *data, size_t size);
void digest_add_text(Digest *digest, const char *text);

/* The digest as 32 hex digits. */
const char *digest_hex(Digest digest);
