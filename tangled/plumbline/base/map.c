/* Generated from spec/compiler/base/01-memory.nw; edit that file, not this one. */
#include "base/map.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const Map *map, const char *key)
{
    size_t mask = map->slot_count - 1;
    size_t i = (size_t)XXH3_64bits(key, strlen(key)) & mask;
    while (map->slots[i] && !equal(map->entries.at[map->slots[i] - 1].key, key))
        i = (i + 1) & mask;
    return &map->slots[i];
}

void *map_get(const Map *map, const char *key)
{
    uint32_t slot = map->slot_count ? *find_slot(map, key) : 0;
    return slot ? map->entries.at[slot - 1].value : NULL;
}

void map_put(Map *map, const char *key, const void *value)
{
    if (map->entries.count * 2 >= map->slot_count) {
        map->slot_count = map->slot_count ? map->slot_count * 2 : 8;
        map->slots = NEW_ARRAY(uint32_t, map->slot_count);
        for (size_t i = 0; i < map->entries.count; i++)
            *find_slot(map, map->entries.at[i].key) = (uint32_t)i + 1;
    }
    uint32_t *slot = find_slot(map, key);
    if (!*slot) {
        PUSH(map->entries, (MapEntry){key, NULL});
        *slot = (uint32_t)map->entries.count;
    }
    map->entries.at[*slot - 1].value = (void *)value;
}

void digest_add(Digest *digest, const void *data, size_t size)
{
    XXH128_hash_t part = XXH3_128bits(data, size);
    uint64_t chain[] = {digest->low, digest->high, part.low64, part.high64};
    XXH128_hash_t whole = XXH3_128bits(chain, sizeof chain);
    *digest = (Digest){whole.low64, whole.high64};
}

void digest_add_text(Digest *digest, const char *text)
{
    digest_add(digest, text, text ? strlen(text) + 1 : 0);
}

const char *digest_hex(Digest digest)
{
    return format("%016" PRIx64 "%016" PRIx64, digest.high, digest.low);
}
