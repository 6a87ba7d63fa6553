/* Generated from spec/tools/42-run-and-check.nw; edit that file, not this one. */
#include "checking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "command.h"
#include "engine.h"
#include "judge.h"
#include "referee.h"
#include "vocabulary.h"

/* A step with its verdict. */
typedef struct {
    const Scene *scene;
    uint32_t run, index;
    const SceneStep *step;
    Verdict verdict;
} Judged;

/* The fields worth showing: the wrong ones or, if there are none, the inexact ones. */
static uint32_t shown_fields(const Verdict *verdict)
{
    return verdict->wrong ? verdict->wrong : verdict->inexact;
}

void show_heading(const Scene *scene, unsigned line, const char *verdict, uint32_t run,
    const char *name)
{
    print_text(stdout, scene->source.path);
    printf(":%u: %s: run %u \"", line, verdict, run);
    print_text(stdout, name);
    fputs("\", ", stdout);
}

void show_side(const char *name, const char *side, json_t *value)
{
    printf("  %-17s %-8s ", name, side);
    if (value)
        print_json(stdout, value);
    else
        puts("none");
    json_decref(value);
}

static void show_step(Checking *check, const Judged *judged)
{
    const SceneStep *step = judged->step;
    const Verdict *verdict = &judged->verdict;
    const char *fault = step->fragile ? "fragile" : "wrong";
    const char *merit = verdict->inexact ? "inexact" : "exact";
    show_heading(judged->scene, step->line, verdict->wrong ? fault : merit, judged->run,
        judged->scene->runs[judged->run].name);
    printf("step %u (%s)", judged->index, action_names[step->action]);
    if (verdict->shift != 0)
        printf(", %.3g m apart", verdict->shift);
    for (Field field = FIELD_OK; check->is_brief && field < FIELD_COUNT; field++) {
        if (shown_fields(verdict) & (1U << field))
            printf(" [%s]", field_names[field]);
    }
    putchar('\n');
    for (Field field = FIELD_OK; !check->is_brief && field < FIELD_COUNT; field++) {
        if (shown_fields(verdict) & (1U << field)) {
            show_side(field_names[field], "expected", json_of_field(&step->expected, field));
            show_side("", "actual", json_of_field(&step->actual, field));
        }
    }
}

static void list_step(Checking *check, const Judged *judged)
{
    const SceneStep *step = judged->step;
    const Verdict *verdict = &judged->verdict;
    json_t *fields = json_of_field_names(verdict->wrong),
           *differences = check->is_brief ? NULL : json_array();
    for (Field field = FIELD_OK; field < FIELD_COUNT; field++) {
        if (differences && shown_fields(verdict) & (1U << field))
            json_array_append_new(differences,
                json_pack("{ss so? so?}", "field", field_names[field],
                    "expected", json_of_field(&step->expected, field),
                    "actual", json_of_field(&step->actual, field)));
    }
    json_t *result = json_pack("{so ss sI ss sI sI sb sb sb so so so*}",
        "scene", json_of_text(judged->scene->source.path), "name", judged->scene->name,
        "run", (json_int_t)judged->run, "run_name", judged->scene->runs[judged->run].name,
        "step", (json_int_t)judged->index, "line", (json_int_t)step->line,
        "agrees", !verdict->wrong, "fragile", step->fragile, "exact", !verdict->inexact,
        "shift", json_of_float((float)verdict->shift), "fields", fields, "differences", differences);
    json_array_append_new(check->results, must_have(result));
}

void count_step(Tally *tally, bool is_fragile, bool agrees, bool is_bit_exact)
{
    tally->fragile += is_fragile;
    tally->fragile_wrong += is_fragile && !agrees;
    tally->firm += !is_fragile;
    tally->agree += !is_fragile && agrees;
    tally->bit_exact += !is_fragile && agrees && is_bit_exact;
}

static void check_step(Checking *check, const Scene *scene, uint32_t run, uint32_t index)
{
    const SceneStep *step = &scene->runs[run].steps[index];
    Tally *tally = &check->tally;
    if (!step->has_expected) {
        tally->unchecked++;
        return;
    }
    const Verdict verdict = judge_result(&step->expected, &step->actual);
    tally->with_calls += (step->expected.counted & step->actual.counted) != 0;
    count_step(tally, step->fragile, !verdict.wrong, !verdict.inexact);
    if (verdict.wrong || check->list_all || (check->list_inexact && verdict.inexact)) {
        const Judged judged = {scene, run, index, step, verdict};
        (check->as_json ? list_step : show_step)(check, &judged);
    }
}

/* Say how a scene is to be played; false if it has nothing to compare. */
static bool plan_check(Checking *check, Scene *scene, unsigned *how)
{
    bool has_results = false, has_calls = false;
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        for (uint32_t i = 0; i < run->step_count; i++) {
            has_results |= run->steps[i].has_expected;
            has_calls |= run->steps[i].expected.counted != 0 && !check->ignore_calls;
        }
    }
    if (!has_results)
        source_error(&scene->source, NULL, "scene-unrecorded",
            "no step has an \"expect\" to compare with; `acphys run` fills them in");
    check->lacks_counter |= has_calls && !instrumented_engine();
    *how = PLAY_AS_RECORDED | (has_calls ? PLAY_COUNTING_CALLS : 0U);
    return has_results;
}

static bool check_file(Checking *check, const char *path)
{
    Scene *scene = scene_load(path, stderr);
    unsigned how = 0;
    const bool ok = scene &&
        (scene->motion ? check_motion(check, scene)
                       : plan_check(check, scene, &how) && scene_play(scene, how));
    for (uint32_t r = 0; ok && r < scene->run_count; r++) {
        for (uint32_t s = 0; s < scene->runs[r].step_count; s++)
            check_step(check, scene, r, s);
    }
    scene_free(scene);
    return ok;
}

static double percent(size_t part, size_t whole)
{
    return whole ? floor(1000.0 * (double)part / (double)whole) / 10 : 100;
}

static json_t *json_of_omissions(Omissions omitted)
{
    json_t *names = json_of_key_names(omitted.keys);
    for (SceneEvent event = HAPPENED_MOTION_DONE; event < HAPPENED_KINDS; event++) {
        if (omitted.events & 1U << event)
            json_array_append_new(names, json_string(event_spellings[event].name));
    }
    return names;
}

static void print_summary(const Checking *check)
{
    const Tally *t = &check->tally;
    printf("%zu of %zu firm steps agree (%.1f%%), %zu wrong; %zu bit-exact (%.1f%%)\n", t->agree,
        t->firm, percent(t->agree, t->firm), t->firm - t->agree, t->bit_exact,
        percent(t->bit_exact, t->firm));
    if (t->unreached)
        printf("%zu of the wrong steps were not judged: their runs had gone wrong before\n", t->unreached);
    if (t->fragile)
        printf("%zu of %zu fragile steps agree; they never fail a check\n",
            t->fragile - t->fragile_wrong, t->fragile);
    if (t->with_calls)
        printf("call counts compared on %zu steps\n", t->with_calls);
    if (check->lacks_counter)
        puts("call counts not compared: this build has no instrumented core");
    if (t->unchecked)
        printf("%zu steps have no result to compare\n", t->unchecked);
    json_t *omitted = json_of_omissions(check->omitted);
    for (size_t i = 0; i < json_array_size(omitted); i++)
        printf("%s %s%s", i ? "," : "not compared, in one scene or more:",
            json_string_value(json_array_get(omitted, i)), i + 1 < json_array_size(omitted) ? "" : "\n");
    json_decref(omitted);
}

static void print_summary_json(const Checking *check)
{
    const Tally *t = &check->tally;
    json_t *report =
        must_have(json_pack("{ss sI sI sI sI sI sI sI sI sI so sb sO}", "format", "acphys-check/1",
            "steps", (json_int_t)t->firm + (json_int_t)t->fragile, "firm", (json_int_t)t->firm,
            "agree", (json_int_t)t->agree, "wrong", (json_int_t)(t->firm - t->agree),
            "bit_exact", (json_int_t)t->bit_exact, "fragile", (json_int_t)t->fragile,
            "fragile_wrong", (json_int_t)t->fragile_wrong, "unchecked", (json_int_t)t->unchecked,
            "unreached", (json_int_t)t->unreached, "omitted", json_of_omissions(check->omitted),
            "calls_compared", t->with_calls > 0, "results", check->results));
    print_json(stdout, report);
    json_decref(report);
}

static bool named_keys(const Arguments *arguments, const char *option, Omissions *named)
{
    for (const char *at = option_text(arguments, option); at; at = strchr(at, ',')) {
        char name[32];
        at += *at == ',';
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, ","), at);
        if (!omit_by_name(named, name)) {
            misuse(arguments->command, "--%s: no key or event is named `%s`", option, name);
            return false;
        }
    }
    return true;
}

static bool choose_keys(const Arguments *arguments, Omissions *skipped)
{
    Omissions only = {0};
    if (!named_keys(arguments, "only", &only) || !named_keys(arguments, "skip", skipped))
        return false;
    if (only.events) {
        only.keys |= 1U << KEY_EVENTS;
        skipped->events |= ~only.events & ALL_EVENTS;
    }
    skipped->keys |= only.keys ? ~only.keys & ALL_KEYS : 0;
    return true;
}

static Status check_scenes(const Arguments *arguments)
{
    Checking check = {
        .list_all = option_text(arguments, "all"),
        .list_inexact = option_text(arguments, "inexact"),
        .is_brief = option_text(arguments, "brief"),
        .ignore_calls = option_text(arguments, "ignore-calls"),
        .keeps_going = option_text(arguments, "keep-going"),
    };
    if (!option_wants_json(arguments, &check.as_json) || !choose_keys(arguments, &check.skipped))
        return STATUS_MISUSE;
    if (arguments->operand_count == 0)
        return misuse(arguments->command, "`check` needs at least one scene");
    check.results = must_have(json_array());
    size_t readable = 0;
    for (size_t i = 0; i < arguments->operand_count; i++)
        readable += check_file(&check, arguments->operands[i]);
    if (readable > 0)
        (check.as_json ? print_summary_json : print_summary)(&check);
    json_decref(check.results);
    if (readable < arguments->operand_count)
        return STATUS_MISUSE;
    return check.tally.agree < check.tally.firm ? STATUS_FINDINGS : STATUS_OK;
}

static const Option options[] = {
    {"inexact", NULL, "also list the steps that agree but are not bit-exact"},
    {"all", NULL, "list every step"},
    {"brief", NULL, "name the fields that differ, without their values"},
    {"ignore-calls", NULL, "do not compare call counts"},
    {"only", "KEY,...", "in motion scenes, compare only these keys"},
    {"skip", "KEY,...", "in motion scenes, leave out these keys and kinds of event"},
    {"keep-going", NULL, "in motion scenes, judge the steps after a run's first wrong one too"},
    {"format", "text|json", "how to print the result"},
    {NULL, NULL, NULL},
};

const Command check_command = {"check", "SCENE...",
    "Compare each step with the result that the scene expects", options, check_scenes};
