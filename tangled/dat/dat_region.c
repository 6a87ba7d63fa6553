/* Generated from spec/dat/30-region.nw; edit that file, not this one. */
#include "dat_loader.h"

/* retail: LandDefs::set_height_table @0x005a99e0 */
static void read_heights(Cursor *record, float heights[256])
{
    for (int i = 0; i < 256; i++) { /* @0x005a99e0 L467334 */
        heights[i] = take_float(record);
        if (!(heights[i] >= 0 && heights[i] <= 800)) /* @0x005a99e0 L467329 */
            dat_damaged(record, "entry %d of the height table is not from 0 to 800 m", i);
    }
}

/* host: passes over fields that the physics does not use */
static void skip_named_things(Cursor *record, size_t before_name, const char *items)
{
    for (uint32_t left = take_count(record, before_name + 4, items); left > 0; left--) {
        take_bytes(record, before_name);
        take_text(record);
    }
}

static void skip_calendar(Cursor *record)
{
    take_bytes(record, 8 + 3 * 4);
    take_text(record);
    skip_named_things(record, 8, "times of day");
    skip_named_things(record, 0, "weekdays");
    skip_named_things(record, 4, "seasons");
}

/* host: passes over fields that the physics does not use */
static void skip_sky(Cursor *record)
{
    take_bytes(record, 2 * 8);
    for (uint32_t days = take_count(record, 16, "kinds of day"); days > 0; days--) {
        take_float(record);
        take_text(record);
        skip_list(record, 9 * 4, "sky objects");
        for (uint32_t times = take_count(record, 12 * 4, "times of the sky"); times > 0; times--) {
            take_bytes(record, 11 * 4);
            skip_list(record, 6 * 4, "changes to sky objects");
        }
    }
}

/* host: passes over fields that the physics does not use */
static void skip_sounds(Cursor *record)
{
    for (uint32_t tables = take_count(record, 8, "sound tables"); tables > 0; tables--) {
        take_word(record);
        skip_list(record, 5 * 4, "ambient sounds");
    }
}

/* host: copies a list of ids */
static Flora read_scene_list(Cursor *record)
{
    take_word(record); /* its sounds */
    Flora flora = {.count = take_count(record, 4, "scenes")};
    flora.scenes = dat_allocate(record->dat, flora.count, sizeof *flora.scenes);
    for (uint32_t i = 0; i < flora.count; i++)
        flora.scenes[i] = take_word(record);
    return flora;
}

/* host: copies a table */
static void read_flora(Cursor *record, uint32_t list_count)
{
    Flora *lists = dat_allocate(record->dat, list_count, sizeof *lists);
    for (uint32_t i = 0; i < list_count; i++)
        lists[i] = read_scene_list(record);
    const uint32_t types = take_count(record, 12, "terrain types");
    for (uint32_t type = 0; type < types; type++) {
        take_text(record);
        take_word(record); /* its colour on the map */
        const uint32_t kinds = take_count(record, 4, "kinds of scenery");
        for (uint32_t kind = 0; kind < kinds; kind++) {
            const uint32_t list = take_word(record);
            if (list >= list_count && list != 0xFFFFFFFF)
                dat_damaged(record, "terrain type %u names scene list %u of %u", type, list, list_count);
            if (list < list_count && type < 32 && kind < 32)
                record->dat->region.flora[type][kind] = lists[list];
        }
    }
}

/* host: walks the region's record to its two tables */
void dat_read_region(acp_dat *dat)
{
    Cursor record = dat_require(dat, &dat->portal, DAT_REGION);
    take_word(&record);
    const uint32_t version = take_word(&record);
    if (version != 3)
        dat_damaged(&record, "the region has version %u, and only version 3 is known", version);
    take_text(&record);
    take_bytes(&record, 8 * 4);
    read_heights(&record, dat->region.heights);
    skip_calendar(&record);
    const uint32_t parts = take_word(&record);
    if (parts & 0x10)
        skip_sky(&record);
    if (parts & 0x01)
        skip_sounds(&record);
    read_flora(&record, parts & 0x02 ? take_count(&record, 8, "scene lists") : 0);
}
