/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#pragma once

#include <stddef.h>

/* These end the program with status 2 when memory runs out. */
void *must_have(void *memory);
void *allocate_zeroed(size_t count, size_t size);

/* Make room for item number `count` in an array that only this function has grown. */
void *room_for_one_more(void *items, size_t count, size_t size);
