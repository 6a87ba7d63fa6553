/* Generated from spec/tools/22-records.nw; edit that file, not this one. */
#include "record.h"

#include <string.h>

static const double zeros[6], one[] = {1};

const KeySpelling key_spellings[KEY_COUNT] = {
    [KEY_CELL] = {"cell", "x", "", {0}},
    [KEY_ORIGIN] = {"origin", "fff", "", {0}},
    [KEY_ROTATION] = {"rotation", "ffff", "", {0}},
    [KEY_VELOCITY] = {"velocity", "fff", "", {zeros, 3}},
    [KEY_LOST] = {"lost", "b", "", {zeros, 1}},
    [KEY_TRANSIENT] = {"transient", "t", "", {zeros, 1}},
    [KEY_CONTACT_PLANE] = {"contact_plane", "ffff", "", {0}},
    [KEY_CONTACT_CELL] = {"contact_cell", "x", "", {0}},
    [KEY_SLIDING_NORMAL] = {"sliding_normal", "fff", "", {0}},
    [KEY_STATE] = {"state", "s", "", {0}},
    [KEY_SCALE] = {"scale", "f", "", {one, 1}},
    [KEY_OMEGA] = {"omega", "fff", "", {zeros, 3}},
    [KEY_RAW] = {"raw", "iccfcfcfi", "", {0}},
    [KEY_INTERPRETED] = {"interpreted", "ccfcfcfi", "", {0}},
    [KEY_LONGJUMP] = {"longjump", "b", "", {zeros, 1}},
    [KEY_SUBSTATE] = {"substate", "ccf", "cf", {0}},
    [KEY_PENDING] = {"pending", "ii", "", {zeros, 2}},
    [KEY_ANIMATION] = {"animation", "afi", "", {0}},
    [KEY_FRAME] = {"frame", "d", "", {0}},
    [KEY_DRIFT] = {"drift", "ffffff", "", {zeros, 6}},
    [KEY_MOVE_TO] = {"move_to", "icci", "", {0}},
    [KEY_STUCK_TO] = {"stuck_to", "i", "", {0}},
    [KEY_INTERPOLATING] = {"interpolating", "i", "", {zeros, 1}},
    [KEY_CONSTRAINT] = {"constraint", "f", "", {0}},
    [KEY_EVENTS] = {"events", "", "iii", {0}},
    [KEY_CODE] = {"code", "i", "", {0}},
    [KEY_VALUES] = {"values", "", "f", {0}},
};

char letter_of(SceneKey key, uint32_t index)
{
    const KeySpelling *spelling = &key_spellings[key];
    const size_t head = strlen(spelling->head);
    if (index < head)
        return spelling->head[index];
    return spelling->tail[(index - head) % strlen(spelling->tail)];
}

SceneKey key_named(const char *name)
{
    SceneKey key = KEY_CELL;
    while (key < KEY_COUNT && strcmp(key_spellings[key].name, name) != 0)
        key++;
    return key;
}

const EventSpelling event_spellings[HAPPENED_KINDS] = {
    {"motion_done", "cb"}, {"move_to_done", "i"}, {"hit_ground", ""}, {"leave_ground", ""},
    {"collision", "i"}, {"environment", ""}, {"collision_end", "i"}, {"mark", "i"}};

SceneEvent event_named(const char *name)
{
    SceneEvent event = HAPPENED_MOTION_DONE;
    while (event < HAPPENED_KINDS && strcmp(event_spellings[event].name, name) != 0)
        event++;
    return event;
}

bool is_fleeting(SceneKey key)
{
    return key >= KEY_EVENTS;
}

bool same_value(SceneValue a, SceneValue b)
{
    bool is_same = a.count == b.count;
    for (uint32_t i = 0; is_same && i < a.count; i++)
        is_same = a.numbers[i] == b.numbers[i];
    return is_same;
}

SceneValue value_in(const SceneRecord *record, SceneKey key)
{
    return record->keys[key].count ? record->keys[key] : key_spellings[key].usual;
}

void apply_outcome(SceneRecord *records, uint32_t count, const SceneOutcome *outcome)
{
    for (uint32_t i = 0; i < count; i++) {
        for (SceneKey key = KEY_EVENTS; key < KEY_COUNT; key++)
            records[i].keys[key] = (SceneValue){0};
    }
    for (uint32_t i = 0; i < outcome->count; i++) {
        const SceneChange *change = &outcome->changes[i];
        records[change->record].keys[change->key] = change->value;
    }
}
