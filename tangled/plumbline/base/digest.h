/* Generated from spec/compiler/base/16-digest.nw; edit that file, not this one. */
/* Digests of content. */
#pragma once

#include "base/arena.h"

/* A digest of a sequence of parts; start from {0}. ("ab", "c") differs from ("a", "bc"). */
typedef struct {
    uint8_t bytes[16];
} Digest;

void digest_add(Digest *digest, const void *data, size_t size);

/* Adds a string. A null one differs from an empty one. */
void digest_add_text(Digest *digest, const char *text);

/* Adds the bytes of a file; false if it cannot be read. */
bool digest_add_file(Digest *digest, const char *path);

/* The digest as 32 hex digits. */
const char *digest_hex(Digest digest);
