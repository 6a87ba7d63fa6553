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

void map_put(Map *map, const char *key, const void *value)
{
    MapEntry *entry = entry_of(map, key);
    if (entry) {
        entry->value = (void *)value;
        return;
    }
    if (!map->positions)
        map->positions = kept_with(g_hash_table_new(g_str_hash, g_str_equal),
            (GDestroyNotify)g_hash_table_unref);
    PUSH(map->entries, (MapEntry){key, (void *)value});
    g_hash_table_insert(map->positions, (char *)key, GSIZE_TO_POINTER(map->entries.count));
}
