/* Generated from spec/compiler/base/10-arena.nw; edit that file, not this one. */
#include "base/arena.h"

typedef struct {
    void *object;
    GDestroyNotify destroy;
} Owned;

static GArray *owned;
G_LOCK_DEFINE_STATIC(owned);

void *kept_with(void *object, GDestroyNotify destroy)
{
    if (!object)
        return NULL;
    G_LOCK(owned);
    if (!owned)
        owned = g_array_new(false, false, sizeof(Owned));
    g_array_append_vals(owned, &(Owned){object, destroy}, 1);
    G_UNLOCK(owned);
    return object;
}

void *kept(void *memory)
{
    return kept_with(memory, g_free);
}

#define SLAB_SIZE ((size_t)1024 * 1024)

static _Thread_local char *slab;
static _Thread_local size_t slab_left;

static void *from_the_system(size_t size)
{
    void *memory = size < SIZE_MAX / 2 ? g_try_malloc0(MAX(size, 1)) : NULL;
    if (!memory) {
        fputs("plumbline: error: out of memory [memory]\n", stderr);
        exit(2);
    }
    return kept(memory);
}

void *allocate(size_t size)
{
    if (ADDRESS_SANITIZER || size >= SLAB_SIZE / 16)
        return from_the_system(size);
    const size_t alignment = _Alignof(max_align_t);
    size = (MAX(size, 1) + alignment - 1) / alignment * alignment;
    if (size > slab_left)
        slab = from_the_system(slab_left = SLAB_SIZE);
    slab_left -= size;
    return slab + slab_left;
}

void *allocate_array(size_t count, size_t size)
{
    return allocate(size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

void arena_reset(void)
{
    for (; owned && owned->len; g_array_set_size(owned, owned->len - 1)) {
        const Owned last = g_array_index(owned, Owned, owned->len - 1);
        last.destroy(last.object);
    }
    slab_left = 0;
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

bool list_contains(const void *elements, size_t count, const void *value, size_t size)
{
    for (size_t i = 0; i < count; i++)
        if (memcmp((const char *)elements + i * size, value, size) == 0)
            return true;
    return false;
}

void list_sort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(elements, count, size, compare);
}
