/* Generated from spec/tools/43-checking-motion.nw; edit that file, not this one. */
#include "allocate.h"
#include "checking.h"
#include "referee.h"
#include "troupe.h"
#include "values.h"

/* A run on its way through a check. */
typedef struct {
    Checking *check;
    const Scene *scene;
    Referee referee;
    const MotionStep *step; /* the one in hand */
    MotionVerdict verdict;
    double shift_before; /* that of the step before it */
    uint32_t shown; /* the keys that the report names */
    const MotionStep *first_inexact;
} Hearing;

/* Whether the report names this key of this record. */
static bool is_shown(const Hearing *hearing, uint32_t record, SceneKey key)
{
    return referee_match(&hearing->referee, record, key) == (hearing->verdict.wrong ? MATCH_WRONG : MATCH_NEAR);
}

static json_t *json_of_side(const Hearing *hearing, const SceneRecord *record, SceneKey key)
{
    return json_of_value(hearing->scene->motion, key, value_in(record, key));
}

static void show_differences(const Hearing *hearing)
{
    const Referee *referee = &hearing->referee;
    for (uint32_t i = 0; i <= referee->run->body_count; i++) {
        for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
            if (!is_shown(hearing, i, key))
                continue;
            char name[48];
            if (i < referee->run->body_count)
                snprintf(name, sizeof name, "%u %s", referee->run->bodies[i].def.id, key_spellings[key].name);
            else
                snprintf(name, sizeof name, "%s", key_spellings[key].name);
            show_side(name, "expected", json_of_side(hearing, &referee->expected[i], key));
            show_side("", "actual", json_of_side(hearing, &referee->actual[i], key));
        }
    }
}

static void show_step(const Hearing *hearing)
{
    const MotionRun *run = hearing->referee.run;
    const MotionStep *step = hearing->step;
    const MotionVerdict *verdict = &hearing->verdict;
    const char *fault = step->fragile ? "fragile" : "wrong";
    const char *merit = verdict->inexact ? "inexact" : "exact";
    show_heading(hearing->scene, step->line, verdict->wrong ? fault : merit,
        (uint32_t)(run - hearing->scene->motion->runs), run->name);
    fputs(motion_step_name(run, step).text, stdout);
    if (verdict->shift != 0)
        printf(", %.3g m apart", verdict->shift);
    for (SceneKey key = KEY_CELL; hearing->check->is_brief && key < KEY_COUNT; key++) {
        if (hearing->shown & 1U << key)
            printf(" [%s]", key_spellings[key].name);
    }
    putchar('\n');
    if (hearing->check->is_brief)
        return;
    show_differences(hearing);
    if (verdict->wrong && hearing->first_inexact && !hearing->check->keeps_going)
        printf("  the numbers first differ at %s, on line %u; --inexact shows how\n",
            motion_step_name(run, hearing->first_inexact).text, hearing->first_inexact->line);
}

static json_t *json_of_differences(const Hearing *hearing)
{
    const Referee *referee = &hearing->referee;
    json_t *list = must_have(json_array());
    for (uint32_t i = 0; i <= referee->run->body_count; i++) {
        for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
            if (is_shown(hearing, i, key))
                json_array_append_new(list,
                    json_pack("{ss so* so? so?}", "field", key_spellings[key].name, "body",
                        i < referee->run->body_count ? json_integer(referee->run->bodies[i].def.id) : NULL,
                        "expected", json_of_side(hearing, &referee->expected[i], key),
                        "actual", json_of_side(hearing, &referee->actual[i], key)));
        }
    }
    return list;
}

static void list_step(const Hearing *hearing)
{
    const Scene *scene = hearing->scene;
    const MotionRun *run = hearing->referee.run;
    const MotionStep *step = hearing->step;
    const MotionVerdict *verdict = &hearing->verdict;
    json_t *result = json_pack("{so ss sI ss sI sb sI sb sb sb so so so*}",
        "scene", json_of_text(scene->source.path), "name", scene->name,
        "run", (json_int_t)(run - scene->motion->runs), "run_name", run->name,
        "step", (json_int_t)(step == run->entry ? 0 : step - run->steps), "entering", step == run->entry,
        "line", (json_int_t)step->line, "agrees", !verdict->wrong, "fragile", step->fragile,
        "exact", !(verdict->inexact & ACCUMULATING_KEYS), "shift", json_of_float((float)verdict->shift),
        "fields", json_of_key_names(verdict->wrong),
        "differences", hearing->check->is_brief ? NULL : json_of_differences(hearing));
    const double growth = verdict->shift - hearing->shift_before;
    json_object_set_new(result, "own_shift", json_of_float(growth > 0 ? (float)growth : 0));
    json_array_append_new(hearing->check->results, must_have(result));
}

static void judge_step(Hearing *hearing, const MotionStep *step, bool may_list)
{
    const Checking *check = hearing->check;
    const uint32_t was_inexact = hearing->verdict.inexact;
    const MotionVerdict verdict = referee_judge(&hearing->referee, &step->expected, &step->actual);
    hearing->shift_before = hearing->verdict.shift;
    hearing->step = step;
    hearing->verdict = step->has_expected ? verdict : (MotionVerdict){0};
    hearing->shown = verdict.wrong ? verdict.wrong : verdict.inexact;
    const bool has_slipped = check->list_inexact && verdict.inexact & ~was_inexact;
    if (may_list && step->has_expected && (verdict.wrong || check->list_all || has_slipped))
        (check->as_json ? list_step : show_step)(hearing);
    if (!hearing->first_inexact && hearing->verdict.inexact)
        hearing->first_inexact = step;
}

static void check_run(Hearing *hearing, const MotionRun *run)
{
    Tally *tally = &hearing->check->tally;
    bool has_gone_wrong = false;
    for (const MotionStep *step = run->entry; step < run->steps + run->step_count; step++) {
        const bool is_excused = has_gone_wrong && (!hearing->check->keeps_going || step == run->steps);
        judge_step(hearing, step, !is_excused);
        has_gone_wrong |= hearing->verdict.wrong != 0;
        if (step == run->entry && run->step_count > 0)
            continue;
        if (step->has_expected || is_excused)
            count_step(tally, step->fragile, !is_excused && !hearing->verdict.wrong,
                !(hearing->verdict.inexact & ACCUMULATING_KEYS));
        else
            tally->unchecked++;
        tally->unreached += is_excused && !step->fragile && !hearing->check->keeps_going;
    }
}

bool check_motion(Checking *check, Scene *scene)
{
    const MotionScene *motion = scene->motion;
    if (!motion->mentioned) {
        source_error(&scene->source, NULL, "scene-unrecorded",
            "no step has an \"expect\" to compare with; `acphys run` fills them in");
        return false;
    }
    if (!scene_play(scene, PLAY_FREELY))
        return false;
    const Omissions omitted = {check->skipped.keys | motion->lacks.keys,
        check->skipped.events | motion->lacks.events};
    check->omitted.keys |= omitted.keys;
    check->omitted.events |= omitted.events;
    for (const MotionRun *run = motion->runs; run < motion->runs + motion->run_count; run++) {
        Hearing hearing = {.check = check, .scene = scene, .referee = referee_open(run, omitted)};
        check_run(&hearing, run);
        referee_close(&hearing.referee);
    }
    return true;
}
