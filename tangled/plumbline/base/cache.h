/* Generated from spec/compiler/base/44-cache.nw; edit that file, not this one. */
/* Results kept between runs. A damaged entry reads as a missing one. */
#pragma once

#include "base/digest.h"
#include "base/text.h"

/* The folder of one kind of entry in a project, made if need be and rid of what is long unused. */
const char *cache_open(const char *root, const char *kind);

/* Where the entry with this key belongs. */
const char *cache_path(const char *folder, Digest key, const char *suffix);

/* Gives the contents of an entry; false if it is missing or damaged. */
bool cache_read(const char *path, Buffer *contents);

/* Makes an entry. A cache that cannot be written is only slow, so nothing is reported. */
void cache_write(const char *path, const void *data, size_t size);

/* For a file that another program writes and reads: seal it once that program has succeeded,
   and ask whether it is whole before each use. */
void cache_seal(const char *path);
bool cache_holds(const char *path);
