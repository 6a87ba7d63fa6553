/* Generated from spec/tools/32-judging-motion.nw; edit that file, not this one. */
#include <math.h>
#include <string.h>

#include "allocate.h"
#include "referee.h"
#include "vocabulary.h"

static json_t *json_of_command(const MotionScene *motion, uint32_t id)
{
    for (uint32_t i = 0; id && i < motion->command_count; i++) {
        if (motion->commands[i].id == id)
            return json_string(motion->commands[i].name);
    }
    return id ? json_of_cell_id(id) : json_null();
}

static json_t *json_of_number(const MotionScene *motion, char letter, double number)
{
    switch (letter) {
    case SPELL_FLOAT:
        return json_of_float((float)number);
    case SPELL_FRAME:
        return isfinite(number) ? json_real(number) : json_null();
    case SPELL_SWITCH:
        return json_boolean(number != 0);
    case SPELL_CELL:
        return json_of_cell_id((uint32_t)number);
    case SPELL_COMMAND:
        return json_of_command(motion, (uint32_t)number);
    case SPELL_ANIMATION:
        return number >= 0 && number < motion->animation_count
            ? json_string(motion->animations[(size_t)number].name)
            : json_null();
    case SPELL_STATE:
        return json_of_flags((uint32_t)number, state_flags);
    case SPELL_TRANSIENT:
        return json_of_flags((uint32_t)number, transient_flags);
    default:
        return json_integer((json_int_t)number);
    }
}

/* Append some numbers to a list, and return it. */
static json_t *with_numbers(const MotionScene *motion, json_t *list, const char *letters,
    const double *numbers)
{
    for (size_t i = 0; letters[i]; i++)
        json_array_append_new(list, json_of_number(motion, letters[i], numbers[i]));
    return must_have(list);
}

static json_t *json_of_repeat(const MotionScene *motion, SceneKey key, const double *numbers)
{
    const char *letters = key_spellings[key].tail;
    if (key == KEY_EVENTS) {
        const EventSpelling *event = &event_spellings[(size_t)numbers[0]];
        return with_numbers(motion, json_pack("[s]", event->name), event->details, numbers + 1);
    }
    return letters[1] ? with_numbers(motion, json_array(), letters, numbers)
                      : json_of_number(motion, letters[0], numbers[0]);
}

json_t *json_of_value(const MotionScene *motion, SceneKey key, SceneValue value)
{
    const KeySpelling *spelling = &key_spellings[key];
    const size_t head = strlen(spelling->head), tail = strlen(spelling->tail);
    if (value.count == 0)
        return NULL;
    if (head == 1)
        return json_of_number(motion, spelling->head[0], value.numbers[0]);
    json_t *list = with_numbers(motion, json_array(), spelling->head, value.numbers), *repeats = list;
    if (head && tail)
        json_array_append_new(list, repeats = json_array());
    for (size_t i = head; i < value.count; i += tail)
        json_array_append_new(repeats, json_of_repeat(motion, key, value.numbers + i));
    return list;
}

json_t *json_of_key_names(uint32_t keys)
{
    json_t *names = must_have(json_array());
    for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
        if (keys & 1U << key)
            json_array_append_new(names, json_string(key_spellings[key].name));
    }
    return names;
}

static json_t *object_under(json_t *parent, const char *key)
{
    if (!json_object_get(parent, key))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

static void write_change(const MotionScene *motion, const MotionRun *run, SceneChange change,
    json_t *result)
{
    json_t *object = result, *value = json_of_value(motion, change.key, change.value);
    if (change.record < run->body_count) {
        char id[16];
        snprintf(id, sizeof id, "%u", (unsigned)run->bodies[change.record].def.id);
        object = object_under(object_under(result, "bodies"), id);
    }
    json_object_set_new(object, key_spellings[change.key].name, value ? value : json_null());
}

json_t *json_of_outcome(const MotionScene *motion, const MotionRun *run, const SceneOutcome *outcome)
{
    json_t *result = must_have(json_object());
    for (uint32_t i = 0; i < outcome->count; i++)
        write_change(motion, run, outcome->changes[i], result);
    return result;
}

json_t *json_of_records(const MotionScene *motion, const MotionRun *run, const SceneRecord *records)
{
    json_t *result = must_have(json_object());
    for (uint32_t i = 0; i <= run->body_count; i++) {
        for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
            if (records[i].keys[key].count)
                write_change(motion, run, (SceneChange){i, key, records[i].keys[key]}, result);
        }
    }
    return result;
}

void motion_fill_in(Scene *scene)
{
    const MotionScene *motion = scene->motion;
    json_object_del(scene->source.root, "lacks");
    for (uint32_t r = 0; r < motion->run_count; r++) {
        const MotionRun *run = &motion->runs[r];
        json_t *written = json_array_get(json_object_get(scene->source.root, "runs"), r);
        json_t *steps = json_incref(json_object_get(written, "steps"));
        json_object_del(written, "steps");
        json_object_set_new(written, "expect", json_of_outcome(motion, run, &run->entry->actual));
        json_object_set_new(written, "steps", steps);
        for (uint32_t s = 0; s < run->step_count; s++)
            json_object_set_new(json_array_get(steps, s), "expect",
                json_of_outcome(motion, run, &run->steps[s].actual));
    }
}
