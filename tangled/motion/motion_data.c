/* Generated from spec/motion/82-motion-data.nw; edit that file, not this one. */
/* host file: checking, copying and finding animations and tables */
#include "actor.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    uint64_t key;
    const void *thing; /* null if the place is vacant */
} Filed;

typedef struct {
    Filed *places;
    uint32_t size; /* a power of two */
    uint32_t count;
} Index;

static uint32_t index_size_for(uint32_t count)
{
    uint32_t size = 2;
    while (size < 2 * count)
        size *= 2;
    return size;
}

/* The place that has `key`, or the vacant one where it would go. */
static Filed *place_of_key(const Index *index, uint64_t key)
{
    uint32_t i = (uint32_t)((key ^ key >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    while (index->places[i &= index->size - 1].thing && index->places[i].key != key)
        i++;
    return &index->places[i];
}

/* False if the key is taken. */
static bool file_under(Index *index, uint64_t key, const void *thing)
{
    Filed *place = place_of_key(index, key);
    if (place->thing)
        return false;
    *place = (Filed){key, thing};
    index->count++;
    return true;
}

#define TABLE_KEY (UINT64_C(1) << 32)

struct acp_motion_data {
    acp_host host;
    Index index;
    char error[200];
};

static void *data_allocate(const acp_host *host, uint64_t size)
{
    if (size > SIZE_MAX)
        return NULL;
    void *memory = host->allocate ? host->allocate(host->user, (size_t)size) : malloc((size_t)size);
    return memory ? memset(memory, 0, (size_t)size) : NULL;
}

static void data_release(const acp_host *host, const void *memory)
{
    if (!host->release)
        free((void *)memory);
    else if (memory)
        host->release(host->user, (void *)memory);
}

/* Says what is wrong with which member of which animation or table. */
static acp_status refuse_data(acp_motion_data *data, acp_status status, uint32_t id, const char *why)
{
    (void)snprintf(data->error, sizeof data->error, "0x%08X: %s", id, why);
    return status;
}

static acp_status refuse_member(acp_motion_data *data, uint32_t id, const char *kind, uint32_t i,
    const char *why)
{
    (void)snprintf(data->error, sizeof data->error, "0x%08X: %s %u %s", id, kind, i, why);
    return ACP_ERROR_ARGUMENT;
}

static bool reserve_place(acp_motion_data *data)
{
    const Index old = data->index;
    if (2 * (old.count + 1) <= old.size)
        return true;
    const uint32_t size = index_size_for(old.count + 1);
    Filed *places = data_allocate(&data->host, (uint64_t)size * sizeof *places);
    if (!places)
        return false;
    data->index = (Index){places, size, 0};
    for (uint32_t i = 0; i < old.size; i++)
        if (old.places[i].thing)
            file_under(&data->index, old.places[i].key, old.places[i].thing);
    data_release(&data->host, old.places);
    return true;
}

acp_status acp_motion_data_create(const acp_host *host, acp_motion_data **data)
{
    const acp_host own = host ? *host : (acp_host){0};
    if (!data || !own.allocate != !own.release)
        return ACP_ERROR_ARGUMENT;
    *data = data_allocate(&own, sizeof **data);
    if (!*data)
        return ACP_ERROR_MEMORY;
    (*data)->host = own;
    return ACP_OK;
}

void acp_motion_data_destroy(acp_motion_data *data)
{
    if (!data)
        return;
    const acp_host host = data->host;
    for (uint32_t i = 0; i < data->index.size; i++)
        data_release(&host, data->index.places[i].thing);
    data_release(&host, data->index.places);
    data_release(&host, data);
}

const char *acp_motion_data_error(const acp_motion_data *data)
{
    return data ? data->error : "there is no store";
}

static const void *find_in_store(const acp_motion_data *data, uint64_t key)
{
    return data && data->index.size > 0 ? place_of_key(&data->index, key)->thing : NULL;
}

const Animation *find_animation(const acp_motion_data *data, uint32_t id)
{
    return find_in_store(data, id);
}

const MotionTable *find_motion_table(const acp_motion_data *data, uint32_t id)
{
    return find_in_store(data, TABLE_KEY | id);
}

uint32_t acp_motion_data_has_animation(const acp_motion_data *data, uint32_t id)
{
    return find_animation(data, id) != NULL;
}

uint32_t acp_motion_data_has_table(const acp_motion_data *data, uint32_t id)
{
    return find_motion_table(data, id) != NULL;
}

/* What is wrong with a hook, or null. */
static const char *fault_of_hook(const acp_hook *hook, uint32_t frame_count)
{
    if (hook->frame >= frame_count)
        return "is on a frame that the animation lacks";
    if (hook->kind > ACP_HOOK_DONE)
        return "is of no known kind";
    if (hook->kind == ACP_HOOK_SCALE &&
        !(hook->scale >= 1e-6f && is_sane(hook->scale) && is_sane(hook->seconds)))
        return "needs a positive scale and a finite time";
    if (hook->kind == ACP_HOOK_SPIN && !is_sane_vec(hook->spin))
        return "has a spin that is not finite, or is too large";
    return NULL;
}

static acp_status check_animation(acp_motion_data *data, const acp_animation_def *def)
{
    static const char *const needs = "needs a finite origin and a rotation of about unit length";
    if (def->frame_count > ACP_MAX_FRAMES || def->hook_count > ACP_MAX_FRAMES ||
        def->part_count > ACP_MAX_PIECES)
        return refuse_data(data, ACP_ERROR_LIMIT, def->id,
            "the animation has too many frames, hooks or parts");
    if (def->id == 0 || def->frame_count == 0)
        return refuse_data(data, ACP_ERROR_ARGUMENT, def->id,
            "an animation needs an id and at least one frame");
    if ((def->part_count && !def->parts) || (def->hook_count && !def->hooks))
        return refuse_data(data, ACP_ERROR_ARGUMENT, def->id,
            "the animation counts parts or hooks whose array is null");
    if (find_animation(data, def->id))
        return refuse_data(data, ACP_ERROR_STATE, def->id, "the store has that animation already");
    for (uint32_t i = 0; def->root && i < def->frame_count; i++)
        if (!is_sane_frame(def->root[i].origin, def->root[i].rotation))
            return refuse_member(data, def->id, "the root of frame", i, needs);
    for (uint32_t i = 0; i < def->frame_count * def->part_count; i++)
        if (!is_sane_frame(def->parts[i].origin, def->parts[i].rotation))
            return refuse_member(data, def->id, "a part of frame", i / def->part_count, needs);
    for (uint32_t i = 0; i < def->hook_count; i++) {
        const char *fault = fault_of_hook(&def->hooks[i], def->frame_count);
        if (fault)
            return refuse_member(data, def->id, "hook", i, fault);
    }
    return ACP_OK;
}

static void sort_hooks(const acp_animation_def *def, acp_hook *hooks, uint32_t *first)
{
    for (uint32_t i = 0; i < def->hook_count; i++)
        first[def->hooks[i].frame]++;
    for (uint32_t frame = 1; frame <= def->frame_count; frame++)
        first[frame] += first[frame - 1];
    for (uint32_t i = def->hook_count; i-- > 0;)
        hooks[--first[def->hooks[i].frame]] = def->hooks[i];
}

acp_status acp_animation_add(acp_motion_data *data, const acp_animation_def *def)
{
    if (!data)
        return ACP_ERROR_ARGUMENT;
    if (!def || def->size < sizeof *def)
        return refuse_data(data, ACP_ERROR_ARGUMENT, 0,
            "the animation is missing, or its size is not set");
    const acp_status status = check_animation(data, def);
    if (status != ACP_OK)
        return status;
    const size_t roots = def->root ? def->frame_count : 0,
                 poses = (size_t)def->frame_count * def->part_count;
    const uint64_t size = sizeof(Animation) + (uint64_t)(roots + poses) * sizeof(acp_frame) +
        def->hook_count * sizeof(acp_hook) + (def->frame_count + 1) * sizeof(uint32_t);
    Animation *made = reserve_place(data) ? data_allocate(&data->host, size) : NULL;
    if (!made)
        return refuse_data(data, ACP_ERROR_MEMORY, def->id, "no memory for the animation");
    acp_frame *root = (acp_frame *)(made + 1), *parts = root + roots;
    acp_hook *hooks = (acp_hook *)(parts + poses);
    uint32_t *first = (uint32_t *)(hooks + def->hook_count);
    if (roots > 0)
        memcpy(root, def->root, roots * sizeof *root);
    if (poses > 0)
        memcpy(parts, def->parts, poses * sizeof *parts);
    sort_hooks(def, hooks, first);
    *made = (Animation){def->frame_count, def->part_count, roots ? root : NULL, parts, hooks, first};
    file_under(&data->index, def->id, made);
    return ACP_OK;
}

enum {
    CYCLES,
    MODIFIERS,
    LINKS,
    STYLES,
    LISTS
};

struct MotionTable {
    uint32_t default_style;
    Index lists[LISTS];
};

static uint64_t entry_key(uint32_t style, uint32_t command, uint32_t to)
{
    return (uint64_t)(style << 16 | (command & 0xFFFFFF)) << 32 | to;
}

uint32_t default_style_of(const MotionTable *table)
{
    return table->default_style;
}

uint32_t default_substate_of(const MotionTable *table, uint32_t style)
{
    const acp_style *found = place_of_key(&table->lists[STYLES], style)->thing;
    return found ? found->substate : 0;
}

const Motion *cycle_in(const MotionTable *table, uint32_t style, uint32_t substate)
{
    return place_of_key(&table->lists[CYCLES], entry_key(style, substate, 0))->thing;
}

const Motion *modifier_in(const MotionTable *table, uint32_t style, uint32_t command)
{
    return place_of_key(&table->lists[MODIFIERS], entry_key(style, command, 0))->thing;
}

const Motion *link_in(const MotionTable *table, uint32_t style, uint32_t from, uint32_t to)
{
    return place_of_key(&table->lists[LINKS], entry_key(style, from, to))->thing;
}

typedef struct {
    const acp_motion_entry *entries;
    uint32_t count;
    const char *name;
} EntryList;

static EntryList entry_list(const acp_motion_table_def *def, int list)
{
    const EntryList lists[] = {{def->cycles, def->cycle_count, "cycle"},
        {def->modifiers, def->modifier_count, "modifier"}, {def->links, def->link_count, "link"}};
    return lists[list];
}

static acp_status check_entries(acp_motion_data *data, const acp_motion_table_def *def, EntryList list)
{
    if (list.count > ACP_MAX_ENTRIES)
        return refuse_data(data, ACP_ERROR_LIMIT, def->id,
            "the table has too many cycles, modifiers or links");
    if (list.count && !list.entries)
        return refuse_data(data, ACP_ERROR_ARGUMENT, def->id,
            "the table counts entries whose array is null");
    for (uint32_t i = 0; i < list.count; i++) {
        const acp_motion_entry *entry = &list.entries[i];
        if (entry->count > 255 || (uint64_t)entry->first + entry->count > def->clip_count)
            return refuse_member(data, def->id, list.name, i,
                "has over 255 clips, or clips that the table lacks");
        if (!is_sane_vec(entry->velocity) || !is_sane_vec(entry->omega))
            return refuse_member(data, def->id, list.name, i,
                "has a velocity or an omega that is not finite, or is too large");
    }
    return ACP_OK;
}

static acp_status check_motion_table(acp_motion_data *data, const acp_motion_table_def *def)
{
    if (def->style_count > ACP_MAX_ENTRIES || def->clip_count > 16 * ACP_MAX_ENTRIES)
        return refuse_data(data, ACP_ERROR_LIMIT, def->id, "the table has too many styles or clips");
    if (def->id == 0 || (def->style_count && !def->styles) || (def->clip_count && !def->clips))
        return refuse_data(data, ACP_ERROR_ARGUMENT, def->id,
            "a table needs an id, and arrays for its styles and clips");
    if (find_motion_table(data, def->id))
        return refuse_data(data, ACP_ERROR_STATE, def->id, "the store has that table already");
    for (uint32_t i = 0; i < def->style_count; i++)
        if (def->styles[i].style == 0 || def->styles[i].substate == 0)
            return refuse_member(data, def->id, "style", i, "or its default substate is 0");
    for (uint32_t i = 0; i < def->clip_count; i++)
        if (!is_sane(def->clips[i].rate))
            return refuse_member(data, def->id, "clip", i,
                "has a rate that is not finite, or is too large");
    acp_status status = ACP_OK;
    for (int list = CYCLES; list <= LINKS && status == ACP_OK; list++)
        status = check_entries(data, def, entry_list(def, list));
    return status;
}

static acp_status fill_table(acp_motion_data *data, const acp_motion_table_def *def,
    MotionTable *table, Motion *motions)
{
    Clip *clips = (Clip *)(motions + def->cycle_count + def->modifier_count + def->link_count);
    acp_style *styles = (acp_style *)(clips + def->clip_count);
    for (uint32_t i = 0; i < def->clip_count; i++)
        clips[i] = cut_clip(find_animation(data, def->clips[i].animation), def->clips[i]);
    for (uint32_t i = 0; i < def->style_count; i++) {
        styles[i] = def->styles[i];
        if (!file_under(&table->lists[STYLES], styles[i].style, &styles[i]))
            return refuse_member(data, def->id, "style", i, "is there twice");
    }
    for (int kind = CYCLES; kind <= LINKS; kind++) {
        const EntryList list = entry_list(def, kind);
        for (uint32_t i = 0; i < list.count; i++) {
            const acp_motion_entry *e = &list.entries[i];
            *motions = (Motion){clips + e->first, e->count, e->bits, e->velocity, e->omega};
            if (!file_under(&table->lists[kind],
                    entry_key(e->style, e->command, kind == LINKS ? e->to : 0), motions++))
                return refuse_member(data, def->id, list.name, i, "has the same key as an earlier one");
        }
    }
    return ACP_OK;
}

static acp_status build_table(acp_motion_data *data, const acp_motion_table_def *def)
{
    const uint32_t counts[LISTS] = {def->cycle_count, def->modifier_count, def->link_count,
        def->style_count};
    size_t size = sizeof(MotionTable) + sizeof(Filed) + def->clip_count * sizeof(Clip) +
        def->style_count * sizeof(acp_style);
    for (int list = 0; list < LISTS; list++)
        size += index_size_for(counts[list]) * sizeof(Filed) + counts[list] * sizeof(Motion);
    MotionTable *table = reserve_place(data) ? data_allocate(&data->host, size) : NULL;
    if (!table)
        return refuse_data(data, ACP_ERROR_MEMORY, def->id, "no memory for the table");
    table->default_style = def->default_style;
    Filed *places = (Filed *)table + sizeof *table / sizeof(Filed) + 1;
    for (int list = 0; list < LISTS; list++) {
        table->lists[list] = (Index){places, index_size_for(counts[list]), 0};
        places += table->lists[list].size;
    }
    const acp_status status = fill_table(data, def, table, (Motion *)places);
    if (status == ACP_OK)
        file_under(&data->index, TABLE_KEY | def->id, table);
    else
        data_release(&data->host, table);
    return status;
}

acp_status acp_motion_table_add(acp_motion_data *data, const acp_motion_table_def *def)
{
    if (!data)
        return ACP_ERROR_ARGUMENT;
    if (!def || def->size < sizeof *def)
        return refuse_data(data, ACP_ERROR_ARGUMENT, 0, "the table is missing, or its size is not set");
    const acp_status status = check_motion_table(data, def);
    return status == ACP_OK ? build_table(data, def) : status;
}
