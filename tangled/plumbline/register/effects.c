/* Generated from spec/compiler/register/57-effects.nw; edit that file, not this one. */
#include "register/effects.h"

#include "base/base.h"
#include "base/tree.h"
#include "register/hearing.h"
#include "register/sabotage.h"
#include "tangle/tangle.h"

#include <stdio.h>

static const Miss *largest_under(Misses misses, const char *group)
{
    const Miss *largest = NULL;
    EACH (miss, misses)
        if ((!group || path_is_under(miss->step->scene, group)) &&
            (!largest || miss->shift > largest->shift))
            largest = miss;
    return largest;
}

static json_t *example_among(Misses misses, Strings groups)
{
    const Miss *largest = largest_under(misses, NULL), *example = NULL;
    EACH (group, groups) {
        const Miss *best = example ? NULL : largest_under(misses, *group);
        example = best && best->shift >= largest->shift / 10 ? best : example;
    }
    example = example ? example : largest;
    if (!example)
        return json_null();
    const Step *step = example->step;
    return json_pack("{ss si ss si si sf ss}", "scene", step->scene, "run", step->run, "run_name",
        step->run_name, "step", step->number, "line", step->line, "shift", example->shift,
        "fields", example->fields);
}

static json_t *effect_of(Misses misses, Strings groups)
{
    Strings scenes = {0};
    EACH (miss, misses)
        if (!strings_contain(scenes, miss->step->scene))
            PUSH(scenes, miss->step->scene);
    const Miss *largest = largest_under(misses, NULL);
    return json_pack("{sI sf so so sn}", "steps", (json_int_t)misses.count, "largest_shift",
        largest ? largest->shift : 0.0, "scenes", tree_strings(scenes), "example",
        example_among(misses, groups), "recording");
}

/* A mutant's playing of one scene, and its place in the cache. */
typedef struct {
    const Judgement *mutant;
    json_t *effect;
    const char *scene, *cached;
} Recording;

typedef LIST(Recording) Recordings;

static Recording plan_recording(const Hearing *hearing, const Judgement *mutant, json_t *effect)
{
    const char *scene = tree_text(json_object_get(effect, "example"), "scene");
    Digest digest = hearing->question;
    Strings facts = STRINGS(mutant->program->key, scene,
        join(setting_words(hearing->workshop->project, "judge.record", ""), "\n"));
    EACH (fact, facts)
        digest_add_text(&digest, *fact);
    return (Recording){mutant, effect, scene,
        cache_path(hearing->workshop, digest_hex(digest), ".recorded")};
}

static void record_missing(Workshop *workshop, Recordings recordings)
{
    Recordings missing = {0};
    Programs programs = {0};
    EACH (recording, recordings) {
        if (cache_has(recording->cached))
            continue;
        PUSH(missing, *recording);
        PUSH(programs, recording->mutant->program);
    }
    programs_build(workshop, programs);
    Process *runs = NEW_ARRAY(Process, missing.count);
    for (size_t i = 0; i < missing.count; i++) {
        runs[i] = (Process){.arguments = STRINGS(programs.at[i]->path),
            .folder = workshop->project->root,
            .time_limit = workshop->time_limit,
            .output_file = format("%s/recording-%zu", workshop->bench, i)};
        strings_append(&runs[i].arguments, setting_words(workshop->project, "judge.record", ""));
        PUSH(runs[i].arguments, missing.at[i].scene);
    }
    process_run_all(runs, missing.count, "recording");
    for (size_t i = 0; i < missing.count; i++)
        if (runs[i].status == 0)
            rename(runs[i].output_file, missing.at[i].cached);
}

static void publish_recordings(Workshop *workshop, Recordings recordings)
{
    record_missing(workshop, recordings);
    EACH (recording, recordings) {
        const char *path = format("build/measured/recordings/%s-%s",
            recording->mutant->rows.at[0]->id, path_name(recording->scene));
        Buffer bytes = {0};
        if (read_bytes(recording->cached, (size_t)1 << 30, &bytes) &&
            write_file(project_path(workshop->project, path), buffer_text(&bytes), bytes.size))
            tree_set(recording->effect, "recording", tree_string(path));
    }
}

bool effects_can_be_measured(const Project *project)
{
    return yaml_list(project->settings, "judge.scenes").count > 0;
}

static json_t *measure(Hearing *hearing, const Judgement *retail, RowSet rows, bool record)
{
    const Yaml *settings = hearing->workshop->project->settings;
    RowSets sets = {0};
    EACH (row, rows)
        PUSH(sets, (RowSet){row, 1, 1});
    Judgements mutants = judge_builds(hearing, sets);
    json_t *effects = json_object();
    Recordings recordings = {0};
    EACH (mutant, mutants) {
        const Row *row = (*mutant)->rows.at[0];
        if ((*mutant)->fault) {
            report_error(row_place(row, "id"), "judge", "the effect of %s cannot be measured: %s", row->id,
                (*mutant)->fault);
            continue;
        }
        json_t *effect = effect_of(misses_beyond(*mutant, retail), yaml_list(settings, "judge.scenes"));
        tree_set(effects, row->id, effect);
        if (record && tree_number(effect, "steps") && yaml_get(settings, "judge.record"))
            PUSH(recordings, plan_recording(hearing, *mutant, effect));
    }
    publish_recordings(hearing->workshop, recordings);
    return json_pack("{si sI so}", "format", 1, "steps", (json_int_t)retail->steps, "rows", effects);
}

json_t *effects_measure(Project *project, RowSet rows, bool record)
{
    Workshop *workshop = workshop_open(project);
    if (!workshop)
        return NULL;
    Hearing *hearing =
        hearing_open(workshop, project->root, yaml_list(project->settings, "judge.scenes"));
    const Judgement *retail = hearing ? judge_retail(hearing) : NULL;
    json_t *effects = retail ? measure(hearing, retail, rows, record) : NULL;
    workshop_close(workshop);
    return effects;
}

const char *shift_text(const Project *project, double shift)
{
    return trim(format("%.3f %s", shift, yaml_text(project->settings, "site.unit", "")));
}

static void print_effects(const Project *project, const json_t *effects)
{
    printf("%-8s %6s  %13s  %s\n", "row", "steps", "largest shift", "clearest in");
    EACH (row, project->rows) {
        const json_t *effect = json_object_get(json_object_get(effects, "rows"), row->id);
        const char *scene = tree_text(json_object_get(effect, "example"), "scene");
        double shift = json_number_value(json_object_get(effect, "largest_shift"));
        if (scene)
            printf("%-8s %6u  %13s  %s\n", row->id, tree_number(effect, "steps"),
                printable(shift_text(project, shift)), printable(scene));
        else if (effect)
            printf("%-8s %6d\n", row->id, 0);
    }
    printf("of %u steps\n", tree_number(effects, "steps"));
}

static int run_effects(const Invocation *invocation)
{
    Project *project = project_open();
    if (project && !effects_can_be_measured(project))
        report_failure(in_file(SETTINGS_FILE), "judge", "the settings have no 'judge.scenes'");
    if (!project || error_count())
        return STATUS_FINDINGS;
    bool all = !invocation->operands.count;
    RowSet rows = all ? rows_with_mutants(project) : mutants_named(project, invocation->operands);
    json_t *effects = error_count() ? NULL : effects_measure(project, rows, all);
    const char *path = project_path(project, "build/measured/effects.json");
    if (all && effects)
        write_text(path, json_dumps(effects, JSON_INDENT(1) | JSON_REAL_PRECISION(9)));
    else if (all)
        remove_tree(path);
    if (effects && invocation->json)
        print_json(tree_set(effects, "diagnostics", diagnostics_json(reported_diagnostics())));
    else if (effects && !option_given(invocation, "quiet"))
        print_effects(project, effects);
    return STATUS_OK;
}

const Command effects_command = {
    .name = "effects",
    .operands = "[ID...]",
    .summary = "measure what each row changes in the project's scenes",
    .details = "With no rows named, the result is also kept for weave. Only what changed "
               "is run again.",
    .options = (const Option[]){{"quiet", NULL, "print nothing"}, {0}},
    .run = run_effects};
