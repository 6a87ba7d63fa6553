/* Generated from spec/tools/32-judging-motion.nw; edit that file, not this one. */
#include "referee.h"

#include <math.h>
#include <stdlib.h>

#include "allocate.h"
#include "judge.h"

static Match match_numbers(char letter, double expected, double actual)
{
    const double gap = fabs(expected - actual);
    if (gap <= (letter == SPELL_FRAME ? 1.5e-6 : 0))
        return MATCH_EXACT;
    const double tolerance = letter == SPELL_FRAME ? 0.01 : 0.001;
    return (letter == SPELL_FLOAT || letter == SPELL_FRAME) && gap <= tolerance ? MATCH_NEAR : MATCH_WRONG;
}

static Match match_values(SceneKey key, SceneValue expected, SceneValue actual, double sign)
{
    Match worst = expected.count == actual.count ? MATCH_EXACT : MATCH_WRONG;
    for (uint32_t i = 0; i < expected.count && worst != MATCH_WRONG; i++) {
        const Match match = match_numbers(letter_of(key, i), expected.numbers[i], sign * actual.numbers[i]);
        worst = match > worst ? match : worst;
    }
    return worst;
}

static int compare_events(const void *a, const void *b)
{
    const double first = ((const double *)a)[1], second = ((const double *)b)[1];
    return (first > second) - (first < second);
}

/* Copy the events that count into `room`, in a standard order. */
static SceneValue standard_events(SceneValue events, uint32_t omitted, double *room)
{
    uint32_t count = 0, first_end = 0;
    for (uint32_t i = 0; i < events.count; i += EVENT_NUMBERS) {
        const SceneEvent kind = (SceneEvent)events.numbers[i];
        if (omitted & 1U << kind)
            continue;
        for (uint32_t n = 0; n < EVENT_NUMBERS; n++)
            room[count++] = events.numbers[i + n];
        if (kind != HAPPENED_COLLISION_END)
            first_end = count;
        qsort(room + first_end, (count - first_end) / EVENT_NUMBERS, EVENT_NUMBERS * sizeof *room,
            compare_events);
    }
    return (SceneValue){room, count};
}

static Match match_events(SceneValue expected, SceneValue actual, uint32_t omitted)
{
    double *room = allocate_zeroed((size_t)expected.count + actual.count, sizeof *room);
    const bool is_same = same_value(standard_events(expected, omitted, room),
        standard_events(actual, omitted, room + expected.count));
    free(room);
    return is_same ? MATCH_EXACT : MATCH_WRONG;
}

Match referee_match(const Referee *referee, uint32_t record, SceneKey key)
{
    const SceneValue expected = value_in(&referee->expected[record], key);
    const SceneValue actual = value_in(&referee->actual[record], key);
    if (referee->omitted.keys & 1U << key || same_value(expected, actual))
        return MATCH_EXACT;
    if (key == KEY_EVENTS)
        return match_events(expected, actual, referee->omitted.events);
    if (key == KEY_ROTATION && match_values(key, expected, actual, -1) != MATCH_WRONG)
        return MATCH_NEAR;
    return match_values(key, expected, actual, 1);
}

Referee referee_open(const MotionRun *run, Omissions omitted)
{
    const size_t count = (size_t)run->body_count + 1;
    SceneRecord *records = allocate_zeroed(2 * count, sizeof *records);
    return (Referee){run, omitted, records, records + count};
}

void referee_close(Referee *referee)
{
    free(referee->expected);
}

acp_position position_in(const SceneRecord *record)
{
    const SceneValue cell = record->keys[KEY_CELL];
    const double *o = record->keys[KEY_ORIGIN].numbers, *r = record->keys[KEY_ROTATION].numbers;
    acp_position position = {.cell = cell.count ? (uint32_t)cell.numbers[0] : 0, .rotation.w = 1};
    if (o)
        position.origin = (acp_vec3){(float)o[0], (float)o[1], (float)o[2]};
    if (r)
        position.rotation = (acp_quat){(float)r[0], (float)r[1], (float)r[2], (float)r[3]};
    return position;
}

MotionVerdict referee_judge(Referee *referee, const SceneOutcome *expected, const SceneOutcome *actual)
{
    const uint32_t count = referee->run->body_count + 1;
    apply_outcome(referee->expected, count, expected);
    apply_outcome(referee->actual, count, actual);
    return referee_compare(referee);
}

MotionVerdict referee_compare(const Referee *referee)
{
    MotionVerdict verdict = {0};
    for (uint32_t i = 0; i <= referee->run->body_count; i++) {
        for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
            const Match match = referee_match(referee, i, key);
            verdict.wrong |= match == MATCH_WRONG ? 1U << key : 0;
            verdict.inexact |= match != MATCH_EXACT ? 1U << key : 0;
        }
        const acp_position theirs = position_in(&referee->expected[i]);
        const acp_position ours = position_in(&referee->actual[i]);
        if (theirs.cell && ours.cell)
            verdict.shift = fmax(verdict.shift, metres_between(&theirs, &ours));
    }
    return verdict;
}
