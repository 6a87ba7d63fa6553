/* Generated from spec/tools/22-records.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In the order in which they are written. */
typedef enum {
    KEY_CELL,
    KEY_ORIGIN,
    KEY_ROTATION,
    KEY_VELOCITY,
    KEY_LOST,
    KEY_TRANSIENT,
    KEY_CONTACT_PLANE,
    KEY_CONTACT_CELL,
    KEY_SLIDING_NORMAL,
    KEY_STATE,
    KEY_SCALE,
    KEY_OMEGA,
    KEY_RAW,
    KEY_INTERPRETED,
    KEY_LONGJUMP,
    KEY_SUBSTATE,
    KEY_PENDING,
    KEY_ANIMATION,
    KEY_FRAME,
    KEY_DRIFT,
    KEY_MOVE_TO,
    KEY_STUCK_TO,
    KEY_INTERPOLATING,
    KEY_CONSTRAINT,
    KEY_EVENTS,
    KEY_CODE, /* this and the next are the step's own */
    KEY_VALUES,
    KEY_COUNT
} SceneKey;

/* A key's value. With no numbers, the key is absent. */
typedef struct {
    const double *numbers;
    uint32_t count;
} SceneValue;

enum {
    SPELL_FLOAT = 'f', /* compared within a tolerance */
    SPELL_FRAME = 'd', /* a double, to six places; likewise */
    SPELL_WHOLE = 'i',
    SPELL_SWITCH = 'b',
    SPELL_CELL = 'x',
    SPELL_COMMAND = 'c',
    SPELL_ANIMATION = 'a', /* its index in the scene, or -1 for none */
    SPELL_STATE = 's', /* flags */
    SPELL_TRANSIENT = 't'
};

typedef struct {
    const char *name;
    const char *head, *tail;
    SceneValue usual; /* what it is when absent, for a key that has a default */
} KeySpelling;

extern const KeySpelling key_spellings[KEY_COUNT];

/* The letter of a value's number `index`. */
char letter_of(SceneKey key, uint32_t index);

/* The key of this name, or KEY_COUNT. */
SceneKey key_named(const char *name);

typedef enum {
    HAPPENED_MOTION_DONE,
    HAPPENED_MOVE_TO_DONE,
    HAPPENED_HIT_GROUND,
    HAPPENED_LEAVE_GROUND,
    HAPPENED_COLLISION,
    HAPPENED_ENVIRONMENT,
    HAPPENED_COLLISION_END,
    HAPPENED_MARK,
    HAPPENED_KINDS
} SceneEvent;

enum {
    EVENT_NUMBERS = 3
};

typedef struct {
    const char *name, *details;
} EventSpelling;

extern const EventSpelling event_spellings[HAPPENED_KINDS];

/* The event of this name, or HAPPENED_KINDS. */
SceneEvent event_named(const char *name);

typedef struct {
    SceneValue keys[KEY_COUNT];
} SceneRecord;

typedef struct {
    uint32_t record; /* a body's index in its run; after the last comes the step's own */
    SceneKey key;
    SceneValue value;
} SceneChange;

/* What one step changed. */
typedef struct {
    SceneChange *changes;
    uint32_t count;
} SceneOutcome;

/* Whether a key tells of one step only, and is gone at the next. */
bool is_fleeting(SceneKey key);

bool same_value(SceneValue a, SceneValue b);

/* A key's value in a record, or its default. */
SceneValue value_in(const SceneRecord *record, SceneKey key);

/* Bring `count` records from before a step to after it. */
void apply_outcome(SceneRecord *records, uint32_t count, const SceneOutcome *outcome);
