/* Generated from spec/compiler/base/01-memory.nw; edit that file, not this one. */
#include "base/arena.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define FIRST_SLAB ((size_t)256 * 1024)
#define LARGEST_SLAB ((size_t)16 * 1024 * 1024)
#define HUGE_PAGE ((size_t)2 * 1024 * 1024)

/* One allocation from the system, chained so that all can be found again. */
typedef struct Slab {
    struct Slab *next;
    max_align_t data[];
} Slab;

static _Atomic(Slab *) slabs;
static _Thread_local char *unused;
static _Thread_local size_t unused_size, slab_size = FIRST_SLAB;

/* Zeroed memory from the system, or the end of the program. */
static void *new_slab(size_t size)
{
    Slab *slab = size < SIZE_MAX / 2 ? calloc(1, sizeof(Slab) + size) : NULL;
    if (!slab) {
        fputs("plumbline: error: out of memory [memory]\n", stderr);
        exit(2);
    }
    slab->next = atomic_exchange(&slabs, slab);
    return slab->data;
}

static void start_slab(void)
{
    unused = new_slab(slab_size);
    unused_size = slab_size;
#ifdef MADV_HUGEPAGE
    if (slab_size > HUGE_PAGE)
        (void)madvise(unused + -(uintptr_t)unused % HUGE_PAGE, slab_size - HUGE_PAGE, MADV_HUGEPAGE);
#endif
    slab_size *= slab_size < LARGEST_SLAB ? 2 : 1;
}

void *allocate(size_t size)
{
    if (ADDRESS_SANITIZER || size >= slab_size / 8)
        return new_slab(size);
    size_t alignment = _Alignof(max_align_t);
    size = size ? (size + alignment - 1) / alignment * alignment : alignment;
    if (size > unused_size)
        start_slab();
    unused_size -= size;
    return unused + unused_size;
}

void *allocate_array(size_t count, size_t size)
{
    return allocate(size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

void arena_reset(void)
{
    for (Slab *slab = atomic_exchange(&slabs, NULL), *next; slab; slab = next) {
        next = slab->next;
        free(slab);
    }
    unused_size = 0;
    slab_size = FIRST_SLAB;
}

void *list_make_room(void *elements, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return elements;
    *capacity = count ? count * 2 : 2;
    void *larger = allocate_array(*capacity, size);
    if (count)
        memcpy(larger, elements, count * size);
    return larger;
}

void list_sort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(elements, count, size, compare);
}
