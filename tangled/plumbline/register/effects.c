/* Generated from spec/compiler/register/32-effects.nw; edit that file, not this one. */
#include "register/effects.h"

#include "base/tree.h"
#include "register/row_choice.h"

#define EFFECTS_FILE "build/measured/effects.json"

static bool stays_within(Project *project, const Row *row, const char *folder)
{
    Diagnostics faults = {0}, *before = divert_diagnostics(&faults);
    const Tangle *tangle = tangle_rows(project, (RowSet){&row, 1, 1});
    divert_diagnostics(before);
    if (!tangle)
        return false;
    EACH (output, tangle->outputs)
        if (output->changed_by_rows && !path_is_under(output->path, folder))
            return false;
    return true;
}

static int commonest_first(const void *left, const void *right)
{
    const MapEntry *a = left, *b = right;
    const int order = ORDER(*(const size_t *)b->value, *(const size_t *)a->value);
    return order ? order : strcmp(a->key, b->key);
}

static Strings fields_of(Misses misses)
{
    Map counts = {0};
    EACH (miss, misses)
        EACH (name, split(miss->fields, ','))
            ++*MAP_AT(&counts, trim(*name), size_t);
    SORT(counts.entries, commonest_first);
    Strings fields = {0};
    EACH (count, counts.entries)
        if (*count->key)
            PUSH(fields, count->key);
    return fields;
}

static const Miss *largest_under(Misses misses, const char *group)
{
    const Miss *largest = NULL;
    EACH (miss, misses)
        if ((!group || path_is_under(miss->step->scene, group)) &&
            (!largest || miss->own_shift > largest->own_shift))
            largest = miss;
    return largest;
}

static Effect *effect_of(Misses misses, Strings groups)
{
    Effect *effect = NEW(Effect);
    const Miss *largest = largest_under(misses, NULL);
    if (largest)
        *effect = (Effect){.steps = misses.count, .shift = largest->own_shift, .example = *largest};
    effect->fields = fields_of(misses);
    for (size_t i = groups.count; i-- > 0;) {
        const Miss *best = largest_under(misses, groups.at[i]);
        if (best && best->own_shift >= effect->shift / 10)
            effect->example = *best;
    }
    EACH (miss, misses)
        strings_add_once(&effect->scenes, miss->step->scene);
    return effect;
}

static const char *scene_to_draw(const Project *project, const Row *row, const Effect *effect)
{
    const json_t *figure = yaml_get(row->document->front, "figure");
    const char *scene = tree_text(figure, "scene");
    if (figure && !json_is_object(figure)) {
        if (!equal(json_string_value(figure), "none"))
            report_warning(row_place(row, "figure"), "figure", "expected 'none', or the keys of a figure");
        return NULL;
    }
    if (scene && !file_exists(project_path(project, scene))) {
        report_error(row_place(row, "figure"), "figure", "there is no scene '%s'", scene);
        return NULL;
    }
    return scene || !effect->steps ? scene : effect->example.step->scene;
}

/* A mutant's playing of one scene, and its place in the cache. */
typedef struct {
    const Replay *mutant;
    Effect *effect;
    Strings arguments;
    const char *cached;
} Recording;

typedef LIST(Recording) Recordings;

static Recording plan_recording(const Replayer *replayer, const Replay *mutant, Effect *effect,
    const char *scene)
{
    Strings arguments = setting_words(replayer->builder->project, "judge.record", "");
    PUSH(arguments, scene);
    Digest digest = {0};
    digest_add_file(&digest, project_path(replayer->builder->project, scene));
    digest_add_text(&digest, mutant->program->key);
    digest_add_text(&digest, join(arguments, "\n"));
    return (Recording){mutant, effect, arguments,
        cache_path(replayer->builder->cache, digest, ".recorded")};
}

static void record_missing(Builder *builder, Recordings recordings)
{
    Recordings missing = {0};
    Programs programs = {0};
    EACH (recording, recordings) {
        if (cache_holds(recording->cached))
            continue;
        PUSH(missing, *recording);
        PUSH(programs, recording->mutant->program);
    }
    programs_build(builder, programs);
    Process *runs = NEW_ARRAY(Process, missing.count);
    for (size_t i = 0; i < missing.count; i++) {
        runs[i] = (Process){.folder = builder->project->root, .time_limit = builder->time_limit};
        PUSH(runs[i].arguments, programs.at[i]->path);
        strings_append(&runs[i].arguments, missing.at[i].arguments);
    }
    process_run_all(runs, missing.count, "recording");
    for (size_t i = 0; i < missing.count; i++)
        if (runs[i].status == 0)
            cache_write(missing.at[i].cached, buffer_text(&runs[i].out), runs[i].out.size);
}

static void publish_recordings(Builder *builder, Recordings recordings)
{
    record_missing(builder, recordings);
    EACH (recording, recordings) {
        const char *path = format("build/measured/recordings/%s-%s",
            recording->mutant->rows.at[0]->id, path_name(LAST(recording->arguments)));
        Buffer bytes = {0};
        if (cache_read(recording->cached, &bytes) &&
            write_file(project_path(builder->project, path), buffer_text(&bytes), bytes.size))
            recording->effect->recording = path;
    }
}

static void measure_group(Replayer *replayer, RowSet rows, bool record, Map *by_row)
{
    const Yaml *settings = replayer->builder->project->settings;
    RowSets sets = {0};
    EACH (row, rows)
        PUSH(sets, (RowSet){row, 1, 1});
    Recordings recordings = {0};
    EACH (mutant, replay_builds(replayer, sets)) {
        const Row *row = (*mutant)->rows.at[0];
        if ((*mutant)->fault) {
            report_error(row_place(row, "id"), "judge", "the effect of %s cannot be measured: %s", row->id,
                (*mutant)->fault);
            continue;
        }
        Effect *effect = effect_of(misses_beyond((*mutant)->misses, replayer->retail->misses),
            yaml_list(settings, "judge.scenes"));
        map_put(by_row, row->id, effect);
        const char *scene = record ? scene_to_draw(replayer->builder->project, row, effect) : NULL;
        if (scene && yaml_get(settings, "judge.record"))
            PUSH(recordings, plan_recording(replayer, *mutant, effect, scene));
    }
    publish_recordings(replayer->builder, recordings);
}

static Effects measure(Replayer *whole, RowSet rows, bool record)
{
    Map by_row = {0};
    RowSet rest = rows;
    Project *project = whole->builder->project;
    json_t *reach = yaml_get(project->settings, "judge.reach");
    for (void *at = json_object_iter(reach); at; at = json_object_iter_next(reach, at)) {
        const Strings scenes = tree_texts(json_object_iter_value(at), NULL);
        RowSet within = {0}, others = {0};
        EACH (row, rest) {
            const bool inside = scenes.count && stays_within(project, *row, json_object_iter_key(at));
            PUSH(*(inside ? &within : &others), *row);
        }
        Replayer *part = within.count ? replayer_open(whole->builder, project->root, scenes) : NULL;
        if (part)
            measure_group(part, within, record, &by_row);
        rest = others;
    }
    measure_group(whole, rest, record, &by_row);
    Effects effects = {.measured = true, .steps = whole->retail->steps};
    EACH (row, rows)
        if (map_get(&by_row, (*row)->id))
            map_put(&effects.by_row, (*row)->id, map_get(&by_row, (*row)->id));
    return effects;
}

Effects effects_measure(Project *project, RowSet rows, bool record)
{
    Builder *builder = builder_open(project);
    if (!builder)
        return (Effects){0};
    Replayer *replayer =
        replayer_open(builder, project->root, yaml_list(project->settings, "judge.scenes"));
    Effects effects = replayer ? measure(replayer, rows, record) : (Effects){0};
    builder_close(builder);
    return effects;
}

json_t *effect_json(const Effect *effect)
{
    const Step *step = effect->example.step;
    json_t *example = json_null();
    if (step)
        example = json_pack("{ss si ss si si sf ss}", "scene", step->scene, "run", step->run,
            "run_name", step->run_name, "step", step->number, "line", step->line, "shift",
            effect->example.own_shift, "fields", effect->example.fields);
    return json_pack("{sI sf so so so ss?}", "steps", (json_int_t)effect->steps, "largest_shift",
        effect->shift, "fields", tree_strings(effect->fields), "scenes", tree_strings(effect->scenes),
        "example", example, "recording", effect->recording);
}

Effects effects_read(const Project *project)
{
    const json_t *file = json_load_file(project_path(project, EFFECTS_FILE), 0, NULL);
    Effects effects = {.measured = file != NULL, .steps = tree_number(file, "steps")};
    EACH (row, project->rows) {
        json_t *kept = json_object_get(json_object_get(file, "rows"), row->id);
        Effect *effect = NEW(Effect);
        Step *step = effect->example.step = NEW(Step);
        effect->shift = json_number_value(json_object_get(kept, "largest_shift"));
        effect->recording = tree_text(kept, "recording");
        effect->fields = tree_texts(json_object_get(kept, "fields"), NULL);
        if (json_unpack(kept, "{s{ss si ss si}}", "example", "scene", &step->scene, "run", &step->run,
                "run_name", &step->run_name, "step", &step->number) == 0)
            effect->steps = tree_number(kept, "steps");
        if (kept)
            map_put(&effects.by_row, row->id, effect);
    }
    return effects;
}

const char *shift_text(const Project *project, double shift)
{
    return trim(format("%.3f %s", shift, yaml_text(project->settings, "site.unit", "")));
}

bool effect_moves(const Effect *effect)
{
    return effect && effect->shift >= LEAST_SHIFT;
}

static void print_effects(const Project *project, const Effects *effects)
{
    printf("%-8s %6s  %13s  %s\n", "row", "steps", "largest shift", "clearest in");
    EACH (entry, effects->by_row.entries) {
        const Effect *effect = entry->value;
        printf("%-8s %6zu", entry->key, effect->steps);
        if (effect->steps)
            printf("  %13s  %s", printable(shift_text(project, effect->shift)),
                printable(effect->example.step->scene));
        if (effect->fields.count && !effect_moves(effect))
            printf(" (changes %s)", printable(join(effect->fields, ", ")));
        putchar('\n');
    }
    printf("of %zu steps\n", effects->steps);
}

static int run_effects(const Invocation *invocation)
{
    Project *project = project_open();
    if (project && !yaml_list(project->settings, "judge.scenes").count)
        report_failure(in_file(SETTINGS_FILE), "judge", "the settings have no 'judge.scenes'");
    RowSet rows = project ? mutants_named(project, invocation->operands) : (RowSet){0};
    if (!project || error_count())
        return STATUS_FINDINGS;
    const bool all = !invocation->operands.count;
    const Effects effects = effects_measure(project, rows, all);
    json_t *by_row = json_object();
    EACH (entry, effects.by_row.entries)
        tree_set(by_row, entry->key, effect_json(entry->value));
    json_t *json =
        json_pack("{si sI so}", "format", 1, "steps", (json_int_t)effects.steps, "rows", by_row);
    const char *path = project_path(project, EFFECTS_FILE);
    if (all && effects.measured)
        write_text(path, json_dumps(json, JSON_INDENT(1) | JSON_REAL_PRECISION(9)));
    else if (all)
        remove_tree(path);
    if (effects.measured && invocation->json)
        print_result(json);
    else if (effects.measured && !option_given(invocation, "quiet"))
        print_effects(project, &effects);
    return STATUS_OK;
}

const Command effects_command = {
    .name = "effects",
    .operands = "[ID...]",
    .summary = "measure what each row changes in the project's scenes",
    .details = "With no rows named, the result is also kept for weave. Only what changed is run again.",
    .options = (const Option[]){{"quiet", NULL, "print nothing"}, {0}},
    .run = run_effects};
