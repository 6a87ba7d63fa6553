/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#include "allocate.h"

#include <stdio.h>
#include <stdlib.h>

void *must_have(void *memory)
{
    if (!memory) {
        fputs("acphys: error: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate_zeroed(size_t count, size_t size)
{
    return must_have(calloc(count ? count : 1, size));
}

void *room_for_one_more(void *items, size_t count, size_t size)
{
    const int is_full = (count & (count - 1)) == 0; /* capacities are powers of two */
    return is_full ? must_have(realloc(items, (count ? 2 * count : 1) * size)) : items;
}
