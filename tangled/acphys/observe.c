/* Generated from spec/tools/28-troupe.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "troupe.h"
#include "vocabulary.h"

/* One record being brought up to date. */
typedef struct {
    Troupe *troupe;
    uint32_t record;
    SceneChange *changes;
    uint32_t count;
} Observer;

static void note(Observer *observer, SceneKey key, const double *numbers, uint32_t count)
{
    SceneValue value = {numbers, count};
    if (same_value(value, key_spellings[key].usual))
        value.count = 0;
    const SceneValue before = observer->troupe->records[observer->record].keys[key];
    if (same_value(value, is_fleeting(key) ? (SceneValue){0} : before))
        return;
    double *kept = value.count ? scene_allocate(observer->troupe->stage.scene, count, sizeof *kept) : NULL;
    for (uint32_t i = 0; i < value.count; i++)
        kept[i] = numbers[i] + 0.0;
    observer->changes[observer->count++] = (SceneChange){observer->record, key, {kept, value.count}};
}

#define NOTE(key, is_present, ...) \
    note(observer, (key), (const double[]){__VA_ARGS__}, \
        (is_present) ? (uint32_t)(sizeof((const double[]){__VA_ARGS__}) / sizeof(double)) : 0)
#define XYZ(v) (v).x, (v).y, (v).z
#define PACE(p) (p).command, (p).speed
#define INTENT(i) (i).style, PACE((i).forward), PACE((i).sidestep), PACE((i).turn), (i).action_count

static uint32_t named_bits(uint32_t set, const Flag *flags)
{
    uint32_t named = 0;
    for (const Flag *flag = flags; flag->name; flag++)
        named |= flag->bit;
    return set & named;
}

static void observe_state(Observer *observer)
{
    const Troupe *troupe = observer->troupe;
    acp_state s = {0};
    troupe->stage.engine->acp_body_get_state(troupe->stage.world, troupe->bodies[observer->record], &s);
    NOTE(KEY_CELL, true, s.presence == ACP_ABSENT ? 0 : s.position.cell);
    NOTE(KEY_ORIGIN, true, XYZ(s.position.origin));
    NOTE(KEY_ROTATION, true, s.position.rotation.w, XYZ(s.position.rotation));
    NOTE(KEY_VELOCITY, true, XYZ(s.velocity));
    NOTE(KEY_LOST, true, s.presence != ACP_PRESENT);
    NOTE(KEY_TRANSIENT, true, named_bits(s.transient, transient_flags));
    NOTE(KEY_CONTACT_PLANE, s.transient & ACP_CONTACT, XYZ(s.contact_plane.n), s.contact_plane.d);
    NOTE(KEY_CONTACT_CELL, s.transient & ACP_CONTACT, s.contact_cell);
    NOTE(KEY_SLIDING_NORMAL, s.transient & ACP_SLIDING, XYZ(s.sliding_normal));
    NOTE(KEY_STATE, true, named_bits(s.flags, state_flags));
    NOTE(KEY_OMEGA, true, XYZ(s.spin));
}

static uint32_t id_of(const Troupe *troupe, acp_body handle)
{
    for (uint32_t i = 0; i < troupe->run->body_count; i++) {
        if (troupe->bodies[i] == handle)
            return troupe->run->bodies[i].def.id;
    }
    return 0;
}

static void observe_motion(Observer *observer)
{
    const Troupe *troupe = observer->troupe;
    acp_motion_view v = {.size = sizeof v};
    troupe->stage.engine->acp_motion_inspect(troupe->stage.world, troupe->bodies[observer->record], &v);
    double substate[3 + 2 * ACP_MAX_MODIFIERS] = {v.style, PACE(v.substate)};
    for (uint32_t i = 0; i < v.modifier_count; i++) {
        substate[3 + 2 * i] = v.modifiers[i].command;
        substate[4 + 2 * i] = v.modifiers[i].speed;
    }
    NOTE(KEY_SCALE, true, v.scale);
    NOTE(KEY_RAW, v.has_interpreter, v.hold_key, INTENT(v.raw));
    NOTE(KEY_INTERPRETED, v.has_interpreter, INTENT(v.interpreted));
    NOTE(KEY_LONGJUMP, v.has_interpreter, v.long_jump != 0);
    note(observer, KEY_SUBSTATE, substate, v.table ? 3 + 2 * v.modifier_count : 0);
    NOTE(KEY_PENDING, true, v.has_interpreter ? v.pending_motions : 0, v.table ? v.pending_animations : 0);
    NOTE(KEY_ANIMATION, v.animation, v.animation - 1.0, v.rate, v.clip_count);
    NOTE(KEY_FRAME, v.animation, round(v.frame * 1e6) / 1e6);
    NOTE(KEY_DRIFT, true, XYZ(v.drift), XYZ(v.drift_spin));
    NOTE(KEY_MOVE_TO, v.move_to, v.move_to, v.move_to_command, v.move_to_turn, v.move_to_nodes);
    NOTE(KEY_STUCK_TO, v.stuck_to, id_of(troupe, v.stuck_to));
    NOTE(KEY_INTERPOLATING, true, v.interpolating);
    NOTE(KEY_CONSTRAINT, v.is_constrained, v.constraint);
}

static void observe_events(Observer *observer)
{
    const Troupe *troupe = observer->troupe;
    double *numbers = allocate_zeroed(troupe->heard_count, sizeof troupe->heard->numbers);
    uint32_t count = 0;
    for (size_t i = 0; i < troupe->heard_count; i++) {
        if (troupe->heard[i].id == troupe->run->bodies[observer->record].def.id) {
            memcpy(numbers + count, troupe->heard[i].numbers, sizeof troupe->heard->numbers);
            count += EVENT_NUMBERS;
        }
    }
    note(observer, KEY_EVENTS, numbers, count);
    free(numbers);
}

SceneOutcome troupe_observe(Troupe *troupe)
{
    const uint32_t bodies = troupe->run->body_count;
    Observer observer = {troupe, bodies, allocate_zeroed(((size_t)bodies + 1) * KEY_COUNT, sizeof(SceneChange)), 0};
    note(&observer, KEY_CODE, &(double){troupe->code}, troupe->code_count);
    note(&observer, KEY_VALUES, troupe->values, troupe->value_count);
    for (observer.record = 0; observer.record < bodies; observer.record++) {
        observe_state(&observer);
        observe_motion(&observer);
        observe_events(&observer);
    }
    const SceneOutcome outcome = {scene_allocate(troupe->stage.scene, observer.count, sizeof(SceneChange)), observer.count};
    memcpy(outcome.changes, observer.changes, observer.count * sizeof(SceneChange));
    free(observer.changes);
    apply_outcome(troupe->records, bodies + 1, &outcome);
    return outcome;
}
