/* Generated from spec/tools/26-reading-results.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

#include "motion_reader.h"
#include "vocabulary.h"

static double read_number(Scene *scene, const Place *place, char letter)
{
    Source *source = &scene->source;
    switch (letter) {
    case SPELL_FLOAT:
        return get_float(source, place);
    case SPELL_FRAME:
        get_float(source, place); /* for its complaints: the frame keeps all its digits */
        return json_number_value(place->json);
    case SPELL_SWITCH:
        return get_switch(source, place);
    case SPELL_CELL:
        return get_cell_id(source, place);
    case SPELL_COMMAND:
        return read_command(scene, place);
    case SPELL_ANIMATION:
        return json_is_null(place->json) ? -1.0 : read_animation_name(scene, place);
    case SPELL_STATE:
        return get_flags(source, place, state_flags);
    case SPELL_TRANSIENT:
        return get_flags(source, place, transient_flags);
    default:
        return (double)get_integer(source, place, INT32_MIN, UINT32_MAX);
    }
}

/* Read the letters from a list's items, from `first` on. The list has `extra` items after them. */
static void read_numbers(Scene *scene, const Place *list, const char *letters, uint32_t first,
    uint32_t extra, double *numbers)
{
    const uint32_t count = (uint32_t)strlen(letters);
    if (!require_items(&scene->source, list, first + count + extra))
        return;
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = read_number(scene, ITEM(list, first + i), letters[i]);
}

static void read_event(Scene *scene, const Place *place, double *numbers)
{
    const char *name = json_string_value(json_array_get(place->json, 0));
    const SceneEvent event = name ? event_named(name) : HAPPENED_KINDS;
    if (event == HAPPENED_KINDS) {
        source_error(&scene->source, place, "scene-value",
            "expected an event, such as [\"hit_ground\"] or [\"collision\", 1002]");
        return;
    }
    numbers[0] = event;
    read_numbers(scene, place, event_spellings[event].details, 1, 0, numbers + 1);
}

static SceneValue read_value(Scene *scene, const Place *place, SceneKey key)
{
    const KeySpelling *spelling = &key_spellings[key];
    const uint32_t head = (uint32_t)strlen(spelling->head), tail = (uint32_t)strlen(spelling->tail);
    const Place *repeats = head ? ITEM(place, head) : place;
    const uint32_t times = tail ? require_list(&scene->source, repeats) : 0;
    double *numbers = scene_allocate(scene, head + times * tail, sizeof *numbers);
    if (head == 1)
        numbers[0] = read_number(scene, place, spelling->head[0]);
    else if (head > 1)
        read_numbers(scene, place, spelling->head, 0, tail > 0, numbers);
    for (uint32_t i = 0; i < times; i++) {
        double *repeat = numbers + head + (size_t)i * tail;
        if (key == KEY_EVENTS)
            read_event(scene, ITEM(repeats, i), repeat);
        else if (tail == 1)
            *repeat = read_number(scene, ITEM(repeats, i), spelling->tail[0]);
        else
            read_numbers(scene, ITEM(repeats, i), spelling->tail, 0, 0, repeat);
    }
    return (SceneValue){numbers, head + times * tail};
}

static void add_change(Scene *scene, const Place *place, uint32_t record, SceneKey key,
    SceneOutcome *outcome)
{
    const SceneValue value = place->json ? read_value(scene, place, key) : (SceneValue){0};
    outcome->changes[outcome->count++] = (SceneChange){record, key, value};
    scene->motion->mentioned |= 1U << key;
}

static void read_record(Scene *scene, const Place *place, uint32_t record, SceneOutcome *outcome)
{
    json_t *object = require_object(&scene->source, place, NULL) ? place->json : NULL;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *name = json_object_iter_key(at);
        const SceneKey key = key_named(name);
        if (key < KEY_CODE)
            add_change(scene, AT(place, name), record, key, outcome);
        else
            source_warning(&scene->source, AT(place, name), "scene-key", "unknown key, ignored");
    }
}

SceneOutcome read_outcome(Scene *scene, const Place *place, const MotionRun *run)
{
    require_object(&scene->source, place, "code values bodies");
    const Place *bodies = AT(place, "bodies");
    json_t *object = bodies->json && require_object(&scene->source, bodies, NULL) ? bodies->json : NULL;
    size_t room = KEY_COUNT - KEY_CODE;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        room += json_object_size(json_object_iter_value(at));
    SceneOutcome outcome = {scene_allocate(scene, room, sizeof(SceneChange)), 0};
    for (SceneKey key = KEY_CODE; key < KEY_COUNT; key++) {
        if (has_key(place, key_spellings[key].name))
            add_change(scene, AT(place, key_spellings[key].name), run->body_count, key, &outcome);
    }
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *name = json_object_iter_key(at);
        char *end = NULL;
        const unsigned long long id = strtoull(name, &end, 10);
        const uint32_t body = *end || id > UINT32_MAX ? run->body_count : motion_find_body(run, (uint32_t)id);
        if (body < run->body_count)
            read_record(scene, AT(bodies, name), body, &outcome);
        else
            source_error(&scene->source, AT(bodies, name), "scene-value", "the run has no body of this id");
    }
    return outcome;
}

bool omit_by_name(Omissions *omissions, const char *name)
{
    const SceneKey key = key_named(name);
    const SceneEvent event = event_named(name);
    omissions->keys |= key < KEY_COUNT ? 1U << key : 0;
    omissions->events |= event < HAPPENED_KINDS ? 1U << event : 0;
    return key < KEY_COUNT || event < HAPPENED_KINDS;
}

void read_omissions(Scene *scene, const Place *list)
{
    MotionScene *motion = scene->motion;
    for (uint32_t i = 0, count = optional_list(&scene->source, list); i < count; i++) {
        const Place *item = ITEM(list, i);
        if (!omit_by_name(&motion->lacks, get_text(&scene->source, item)) && json_is_string(item->json))
            source_error(&scene->source, item, "scene-value", "no key or event has this name");
    }
    uint32_t certain = 0;
    for (const MotionRun *run = motion->runs; run < motion->runs + motion->run_count; run++) {
        for (uint32_t i = 0; i < run->body_count && run->entry->has_expected; i++) {
            certain |= 1U << KEY_ROTATION | 1U << KEY_STATE;
            if (run->bodies[i].table != NO_TABLE && !(run->bodies[i].def.flags & ACP_STATIC))
                certain |= 1U << KEY_RAW | 1U << KEY_INTERPRETED | 1U << KEY_SUBSTATE |
                    1U << KEY_ANIMATION | 1U << KEY_FRAME;
        }
    }
    if (certain & ~motion->mentioned & ~motion->lacks.keys)
        motion->lacks.keys |= ~motion->mentioned & ALL_KEYS & ~(1U << KEY_CELL | 1U << KEY_ORIGIN);
}
