/* Generated from spec/compiler/base/14-map.nw; edit that file, not this one. */
#include "base/map.h"

static MapEntry *entry_of(const Map *map, const char *key)
{
    const size_t position =
        map->positions ? GPOINTER_TO_SIZE(g_hash_table_lookup(map->positions, key)) : 0;
    return position ? &map->entries.at[position - 1] : NULL;
}

void *map_get(const Map *map, const char *key)
{
    const MapEntry *entry = entry_of(map, key);
    return entry ? entry->value : NULL;
}

bool map_add(Map *map, const char *key, const void *value)
{
    if (entry_of(map, key))
        return false;
    if (!map->positions)
        map->positions = kept_with(g_hash_table_new(g_str_hash, g_str_equal),
            (GDestroyNotify)g_hash_table_unref);
    PUSH(map->entries, (MapEntry){key, (void *)value});
    return g_hash_table_insert(map->positions, (char *)key, GSIZE_TO_POINTER(map->entries.count));
}

void map_put(Map *map, const char *key, const void *value)
{
    if (!map_add(map, key, value))
        entry_of(map, key)->value = (void *)value;
}

void *map_at(Map *map, const char *key, size_t size)
{
    void *value = map_get(map, key);
    if (!value)
        map_put(map, key, value = allocate(size));
    return value;
}
