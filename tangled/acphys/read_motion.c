/* Generated from spec/tools/24-reading-motion.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "motion_reader.h"

float float_or(Source *source, const Place *place, float otherwise)
{
    return place->json ? get_float(source, place) : otherwise;
}

int64_t integer_or(Source *source, const Place *place, int64_t least, int64_t most, int64_t otherwise)
{
    return place->json ? get_integer(source, place, least, most) : otherwise;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void *read_named(Scene *scene, const Place *place, ItemReader *read_item, size_t size,
    uint32_t *count)
{
    json_t *object = place->json && require_object(&scene->source, place, NULL) ? place->json : NULL;
    char *items = scene_allocate(scene, json_object_size(object), size);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *name = json_object_iter_key(at);
        void *item = items + (*count)++ * size;
        read_item(scene, AT(place, name), item);
        *(const char **)item = name;
    }
    qsort(items, *count, size, compare_names);
    return items;
}

/* The thing that a place names. If there is none and `kind` is given, that is an error. */
static const void *find_named(Scene *scene, const Place *place, const void *items, uint32_t count,
    size_t size, const char *kind)
{
    const char *name = get_text(&scene->source, place);
    const void *item = bsearch(&name, items, count, size, compare_names);
    if (!item && kind && json_is_string(place->json))
        source_error(&scene->source, place, "scene-value", "no %s is named \"%.60s\"", kind, name);
    return item;
}

static void read_command_id(Scene *scene, const Place *place, void *item)
{
    ((SceneCommand *)item)->id = get_cell_id(&scene->source, place);
}

uint32_t read_command(Scene *scene, const Place *place)
{
    const MotionScene *m = scene->motion;
    const char *text = json_string_value(place->json);
    if (json_is_null(place->key ? json_object_get(place->parent->json, place->key) : place->json))
        return 0;
    const bool is_id = text && (strncmp(text, "0x", 2) == 0 || strncmp(text, "0X", 2) == 0);
    const SceneCommand *command =
        find_named(scene, place, m->commands, m->command_count, sizeof *command, is_id ? NULL : "command");
    if (command)
        return command->id;
    return is_id ? get_cell_id(&scene->source, place) : 0;
}

uint32_t read_animation_name(Scene *scene, const Place *place)
{
    const MotionScene *m = scene->motion;
    const SceneAnimation *animation =
        find_named(scene, place, m->animations, m->animation_count, sizeof *animation, "animation");
    return animation ? (uint32_t)(animation - m->animations) : 0;
}

uint32_t read_played_animation(Scene *scene, const Place *place)
{
    const MotionScene *m = scene->motion;
    const SceneAnimation *animation =
        find_named(scene, place, m->animations, m->animation_count, sizeof *animation, NULL);
    return animation ? animation->def.id : MISSING_ANIMATION;
}

uint32_t read_table_name(Scene *scene, const Place *place)
{
    const MotionScene *m = scene->motion;
    const SceneTable *table =
        place->json ? find_named(scene, place, m->tables, m->table_count, sizeof *table, "table") : NULL;
    return table ? table->def.id : NO_TABLE;
}

const SceneSetup *read_setup_name(Scene *scene, const Place *place)
{
    const MotionScene *m = scene->motion;
    return find_named(scene, place, m->setups, m->setup_count, sizeof(SceneSetup), "setup");
}

static bool are_frames_within_limit(Scene *scene, const Place *place)
{
    double frames = 0;
    for (void *at = json_object_iter(place->json); at; at = json_object_iter_next(place->json, at)) {
        const json_t *animation = json_object_iter_value(at);
        const size_t parts = json_array_size(json_array_get(json_object_get(animation, "parts"), 0));
        const double count = json_number_value(json_object_get(animation, "frames"));
        frames += count > 0 && count <= ACP_MAX_FRAMES ? count * (double)(1 + parts) : 0;
    }
    if (frames > MAX_SCENE_FRAMES)
        source_error(&scene->source, place, "scene-limit",
            "a scene's animations may have %d frames in all, each part's counted", MAX_SCENE_FRAMES);
    return frames <= MAX_SCENE_FRAMES;
}

static acp_frame read_frame(Source *source, const Place *place)
{
    float v[7] = {0, 0, 0, 1, 0, 0, 0};
    get_floats(source, place, v, json_array_size(place->json) > 3 ? 7 : 3);
    return (acp_frame){{v[0], v[1], v[2]}, {v[3], v[4], v[5], v[6]}};
}

/* Read a row of `width` frames for each of `count` moments. With no width, a row is a bare frame. */
static acp_frame *read_frames(Scene *scene, const Place *list, uint32_t count, uint32_t width)
{
    const uint32_t rows = optional_list(&scene->source, list), step = width ? width : 1;
    if (!json_is_array(list->json) || (rows != 1 && !require_items(&scene->source, list, count)))
        return NULL;
    acp_frame *frames = scene_allocate(scene, (size_t)count * step, sizeof *frames);
    for (uint32_t i = 0; i < count; i++) {
        acp_frame *row = frames + (size_t)i * step;
        if (i >= rows) {
            memcpy(row, frames, step * sizeof *row);
        } else if (width == 0) {
            *row = read_frame(&scene->source, ITEM(list, i));
        } else if (require_items(&scene->source, ITEM(list, i), width)) {
            for (uint32_t part = 0; part < width; part++)
                row[part] = read_frame(&scene->source, ITEM(ITEM(list, i), part));
        }
    }
    return frames;
}

static void read_hook(Scene *scene, const Place *place, void *item)
{
    static const char *const kinds[] = {[ACP_HOOK_MARK] = "mark", [ACP_HOOK_ETHEREAL] = "ethereal", [ACP_HOOK_SCALE] = "scale", [ACP_HOOK_SPIN] = "omega", [ACP_HOOK_DONE] = "done"};
    Source *source = &scene->source;
    acp_hook *hook = item;
    if (!require_object(source, place, "frame direction ethereal scale omega done mark"))
        return;
    hook->frame = (uint32_t)get_integer(source, AT(place, "frame"), 0, UINT32_MAX);
    hook->direction = (int32_t)integer_or(source, AT(place, "direction"), -1, 1, 0);
    unsigned count = 0;
    for (uint32_t kind = ACP_HOOK_MARK; kind <= ACP_HOOK_DONE; kind++) {
        hook->kind = has_key(place, kinds[kind]) ? kind : hook->kind;
        count += has_key(place, kinds[kind]);
    }
    const Place *value = AT(place, kinds[hook->kind]);
    float pair[2];
    if (count != 1) {
        source_error(source, place, "scene-value",
            "a hook has exactly one of ethereal, scale, omega, done and mark; this has %u", count);
    } else if (hook->kind == ACP_HOOK_MARK) {
        hook->value = (uint32_t)get_integer(source, value, 0, UINT32_MAX);
    } else if (hook->kind == ACP_HOOK_SCALE) {
        get_floats(source, value, pair, 2);
        hook->scale = pair[0];
        hook->seconds = pair[1];
    } else if (hook->kind == ACP_HOOK_SPIN) {
        hook->spin = read_vector(source, value);
    } else {
        hook->value = get_switch(source, value);
    }
}

static void read_animation(Scene *scene, const Place *place, void *item)
{
    acp_animation_def *def = &((SceneAnimation *)item)->def;
    require_object(&scene->source, place, "frames root parts hooks");
    def->size = sizeof *def;
    def->frame_count = (uint32_t)get_integer(&scene->source, AT(place, "frames"), 0, ACP_MAX_FRAMES);
    def->root = read_frames(scene, AT(place, "root"), def->frame_count, 0);
    def->part_count = (uint32_t)json_array_size(ITEM(AT(place, "parts"), 0)->json);
    if (def->part_count > 0)
        def->parts = read_frames(scene, AT(place, "parts"), def->frame_count, def->part_count);
    else if (optional_list(&scene->source, AT(place, "parts")) > 0)
        require_list(&scene->source, ITEM(AT(place, "parts"), 0));
    def->hooks = read_list(scene, AT(place, "hooks"), read_hook, sizeof(acp_hook), &def->hook_count);
}

static const char *const entry_lists[] = {"cycles", "modifiers", "links"};

static size_t count_clips(const json_t *table)
{
    size_t clips = 0;
    for (size_t list = 0; list < 3; list++) {
        const json_t *entries = json_object_get(table, entry_lists[list]);
        for (size_t i = 0; i < json_array_size(entries); i++)
            clips += json_array_size(
                json_object_get(json_array_get(json_array_get(entries, i), list == 2 ? 3 : 2), "play"));
    }
    return clips;
}

static acp_clip read_clip(Scene *scene, const Place *place)
{
    Source *source = &scene->source;
    acp_clip clip = {0};
    if (require_items(source, place, 4)) {
        clip.animation = read_played_animation(scene, ITEM(place, 0));
        clip.low = (int32_t)get_integer(source, ITEM(place, 1), INT32_MIN, INT32_MAX);
        clip.high = (int32_t)get_integer(source, ITEM(place, 2), INT32_MIN, INT32_MAX);
        clip.rate = get_float(source, ITEM(place, 3));
    }
    return clip;
}

static acp_motion_entry read_entry(Scene *scene, const Place *place, bool is_link, acp_clip *clips,
    uint32_t *clip_count)
{
    Source *source = &scene->source;
    acp_motion_entry entry = {.first = *clip_count};
    if (!require_items(source, place, is_link ? 4 : 3))
        return entry;
    entry.style = read_command(scene, ITEM(place, 0));
    entry.command = read_command(scene, ITEM(place, 1));
    entry.to = is_link ? read_command(scene, ITEM(place, 2)) : 0;
    const Place *motion = ITEM(place, is_link ? 3 : 2), *play = AT(motion, "play");
    require_object(source, motion, "play velocity omega bits");
    entry.count = optional_list(source, play);
    for (uint32_t i = 0; i < entry.count; i++)
        clips[(*clip_count)++] = read_clip(scene, ITEM(play, i));
    if (has_key(motion, "velocity"))
        entry.velocity = read_vector(source, AT(motion, "velocity"));
    if (has_key(motion, "omega"))
        entry.omega = read_vector(source, AT(motion, "omega"));
    entry.bits = (uint32_t)integer_or(source, AT(motion, "bits"), 0, UINT8_MAX, 0);
    return entry;
}

static void read_styles(Scene *scene, const Place *place, acp_motion_table_def *def)
{
    json_t *object = require_object(&scene->source, place, NULL) ? place->json : NULL;
    acp_style *styles = scene_allocate(scene, json_object_size(object), sizeof *styles);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const Place value = {place, json_object_iter_key(at), 0, json_object_iter_value(at)};
        const Place key = {place, value.key, 0, must_have(json_string(value.key))};
        styles[def->style_count].style = read_command(scene, &key);
        styles[def->style_count++].substate = read_command(scene, &value);
        json_decref(key.json);
    }
    def->styles = styles;
}

static void read_table(Scene *scene, const Place *place, void *item)
{
    acp_motion_table_def *def = &((SceneTable *)item)->def;
    require_object(&scene->source, place, "default_style styles cycles modifiers links");
    def->size = sizeof *def;
    def->default_style = read_command(scene, AT(place, "default_style"));
    read_styles(scene, AT(place, "styles"), def);
    acp_clip *clips = scene_allocate(scene, count_clips(place->json), sizeof *clips);
    const acp_motion_entry **lists[] = {&def->cycles, &def->modifiers, &def->links};
    uint32_t *counts[] = {&def->cycle_count, &def->modifier_count, &def->link_count};
    for (size_t list = 0; list < 3; list++) {
        const Place *entries = AT(place, entry_lists[list]);
        *counts[list] = optional_list(&scene->source, entries);
        acp_motion_entry *read = scene_allocate(scene, *counts[list], sizeof *read);
        for (uint32_t i = 0; i < *counts[list]; i++)
            read[i] = read_entry(scene, ITEM(entries, i), list == 2, clips, &def->clip_count);
        *lists[list] = read;
    }
    def->clips = clips;
}

static void read_setup(Scene *scene, const Place *place, void *item)
{
    Source *source = &scene->source;
    SceneSetup *setup = item;
    require_object(source, place, "spheres cylinders parts radius height step_up step_down animation");
    const acp_body_def solid = read_body(scene, place, 0);
    acp_body_defaults(&setup->def);
    setup->def.spheres = solid.spheres;
    setup->def.sphere_count = solid.sphere_count;
    read_solids(scene, place, &setup->def);
    setup->def.step_up = get_float(source, AT(place, "step_up"));
    setup->def.step_down = get_float(source, AT(place, "step_down"));
    setup->radius = get_float(source, AT(place, "radius"));
    setup->height = get_float(source, AT(place, "height"));
    if (has_key(place, "animation"))
        setup->animation = read_played_animation(scene, AT(place, "animation"));
}

void read_motion(Scene *scene, const Place *root)
{
    MotionScene *m = scene->motion = scene_allocate(scene, 1, sizeof *m);
    m->commands = read_named(scene, AT(root, "commands"), read_command_id, sizeof *m->commands,
        &m->command_count);
    if (!are_frames_within_limit(scene, AT(root, "animations")))
        return;
    m->animations = read_named(scene, AT(root, "animations"), read_animation, sizeof *m->animations,
        &m->animation_count);
    for (uint32_t i = 0; i < m->animation_count; i++)
        m->animations[i].def.id = i + 1;
    m->tables = read_named(scene, AT(root, "tables"), read_table, sizeof *m->tables, &m->table_count);
    for (uint32_t i = 0; i < m->table_count; i++)
        m->tables[i].def.id = i + 1;
    m->setups = read_named(scene, AT(root, "setups"), read_setup, sizeof *m->setups, &m->setup_count);
    read_motion_runs(scene, AT(root, "runs"));
    read_omissions(scene, AT(root, "lacks"));
}
