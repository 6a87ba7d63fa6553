/* Generated from spec/dat/56-motion-tables.nw; edit that file, not this one. */
#include "dat_loader.h"

/* A table's arrays while they grow. */
typedef struct {
    acp_motion_entry *items;
    uint32_t count;
} Entries;

typedef struct {
    acp_clip *items;
    uint32_t count;
} Clips;

/* retail: AnimData::UnPack @0x00525e50 */
static acp_clip take_clip(Cursor *record)
{
    const uint32_t animation = take_word(record);
    const int32_t low = (int32_t)take_word(record), high = (int32_t)take_word(record);
    return (acp_clip){animation, low, high, take_float(record)};
}

/* The key is left in `to`. */
/* retail: MotionData::UnPack @0x00526570 */
static acp_motion_entry read_motion(Cursor *record, Clips *clips)
{
    acp_motion_entry motion = {.to = take_word(record), .first = clips->count};
    motion.count = take_byte(record);
    motion.bits = take_byte(record);
    const uint32_t flags = take_byte(record);
    take_padding(record); /* @0x00526570 L341852 L341855 L341863 */
    for (uint32_t i = 0; i < motion.count; i++) { /* @0x00526570 L341867 L341884 L341893 */
        const acp_clip clip = take_clip(record);
        *APPEND(record->dat, clips->items, clips->count) = clip;
    }
    if (flags & 1) /* @0x00526570 L341895 */
        motion.velocity = take_vector(record);
    if (flags & 2) /* @0x00526570 L341916 */
        motion.omega = take_vector(record);
    return motion;
}

static acp_motion_entry keyed(acp_motion_entry motion, uint32_t key, uint32_t to)
{
    motion.style = key >> 16;
    motion.command = key & 0xFFFF;
    motion.to = to;
    return motion;
}

/* The cycles, or the modifiers. */
/* retail: CMotionTable::UnPack @0x005238c0 */
static Entries read_keyed_motions(Cursor *record, Clips *clips, const char *items)
{
    Entries entries = {0};
    for (uint32_t left = take_count(record, 8, items); left > 0; left--) { /* @0x005238c0 L338721 L338758 L338767 L338804 */
        const acp_motion_entry motion = read_motion(record, clips);
        *APPEND(record->dat, entries.items, entries.count) = keyed(motion, motion.to, 0);
    }
    return entries;
}

/* retail: CMotionTable::UnPack @0x005238c0 */
static Entries read_links(Cursor *record, Clips *clips)
{
    Entries links = {0};
    for (uint32_t starts = take_count(record, 8, "starts of links"); starts > 0; starts--) { /* @0x005238c0 L338819 L338920 */
        const uint32_t start = take_word(record);
        for (uint32_t left = take_count(record, 8, "links"); left > 0; left--) { /* @0x005238c0 L338859 L338861 L338895 */
            const acp_motion_entry motion = read_motion(record, clips);
            *APPEND(record->dat, links.items, links.count) = keyed(motion, start, motion.to);
        }
    }
    return links;
}

/* retail: CMotionTable::UnPack @0x005238c0 entry */
acp_motion_table_def dat_read_table(Cursor *record)
{
    const uint32_t default_style = take_word(record), count = take_count(record, 8, "styles");
    acp_style *styles = dat_allocate(record->dat, count, sizeof *styles);
    for (uint32_t i = 0; i < count; i++) { /* @0x005238c0 L338681 L338708 */
        styles[i].style = take_word(record);
        styles[i].substate = take_word(record);
    }
    Clips clips = {0};
    const Entries cycles = read_keyed_motions(record, &clips, "cycles");
    const Entries modifiers = read_keyed_motions(record, &clips, "modifiers");
    const Entries links = read_links(record, &clips);
    return (acp_motion_table_def){.size = sizeof(acp_motion_table_def), .id = record->id, .default_style = default_style, .style_count = count, .cycle_count = cycles.count, .modifier_count = modifiers.count, .link_count = links.count, .clip_count = clips.count, .styles = styles, .cycles = cycles.items, .modifiers = modifiers.items, .links = links.items, .clips = clips.items};
}
