/* Generated from spec/compiler/register/30-replay.nw; edit that file, not this one. */
#include "register/replay.h"

#include "base/tree.h"

static void add_file(Replayer *replayer, const char *path)
{
    if (strings_contain(replayer->files, path))
        return;
    PUSH(replayer->files, *path == '-' ? format("./%s", path) : path);
    digest_add_text(&replayer->question, path);
    if (!digest_add_file(&replayer->question, path_join(replayer->folder, path)))
        report_failure(in_file(path), "read", "cannot read this file: %s", strerror(errno));
}

static void add_path(Replayer *replayer, const char *path)
{
    const char *real = path_join(replayer->folder, path);
    const char *suffix = yaml_text(replayer->builder->project->settings, "judge.suffix", ".json");
    const Strings names = is_folder(real) ? list_files(real, suffix) : (Strings){0};
    EACH (name, names)
        add_file(replayer, path_join(path, *name));
    if (!is_folder(real))
        add_file(replayer, path);
    else if (!names.count)
        report_failure(in_file(path), "read", "this folder has no file that ends in '%s'", suffix);
}

Replayer *replayer_open(Builder *builder, const char *folder, Strings paths)
{
    const Yaml *settings = builder->project->settings;
    if (!builder->judge_sources.count) {
        report_failure(in_file(SETTINGS_FILE), "judge",
            "the settings name no program to replay recordings; see 'judge.sources' in the manual");
        return NULL;
    }
    yaml_check_keys(settings, yaml_get(settings, "judge"),
        STRINGS("sources", "check", "record", "scenes", "reach", "suffix", "outcomes"));
    size_t errors = error_count();
    Replayer *replayer = NEW_WITH(Replayer, .builder = builder, .folder = folder);
    digest_add_text(&replayer->question, join(setting_words(builder->project, "judge.check", ""), "\n"));
    EACH (path, paths)
        add_path(replayer, *path);
    if (error_count() == errors && (replayer->retail = replay_build(replayer, (RowSet){0}))->fault)
        report_failure(NOWHERE, "judge", "nothing can be replayed: %s", replayer->retail->fault);
    return error_count() == errors ? replayer : NULL;
}

static const char *answer_path(const Replayer *replayer, const Program *program)
{
    Digest digest = replayer->question;
    digest_add_text(&digest, program->key);
    return cache_path(replayer->builder->cache, digest, ".replayed");
}

static Replay *plan_replay(Replayer *replayer, RowSet rows)
{
    Builder *builder = replayer->builder;
    Diagnostics faults = {0}, *before = divert_diagnostics(&faults);
    const Tangle *tangle = tangle_rows(builder->project, rows);
    divert_diagnostics(before);
    Replay *replay = NEW_WITH(Replay, .rows = rows);
    if (tangle)
        replay->program = program_plan(builder, tangle, (Strings){0}, builder->judge_sources);
    else
        replay->fault = faults.count ? faults.at[0].message : "it cannot be tangled";
    return replay;
}

static const char *shared_text(const json_t *result, const char *key)
{
    return g_intern_string(tree_text(result, key) ? tree_text(result, key) : "");
}

static Step *step_of(Replayer *replayer, const json_t *result)
{
    const Step step = {shared_text(result, "scene"), shared_text(result, "run_name"),
        tree_number(result, "run"), tree_number(result, "step"), tree_number(result, "line"), NULL};
    char key[64];
    snprintf(key, sizeof key, "%p %u %u", (const void *)step.scene, step.run, step.number);
    Step *known = MAP_AT(&replayer->steps, g_intern_string(key), Step);
    if (!known->scene)
        *known = step;
    return known;
}

static void add_miss(Replayer *replayer, Replay *replay, const json_t *result)
{
    if (tree_flag(result, "fragile") || tree_flag(result, "agrees"))
        return;
    char fields[256] = "";
    TREE_EACH (name, json_object_get(result, "fields"))
        if (json_is_string(name)) {
            g_strlcat(fields, *fields ? ", " : "", sizeof fields);
            g_strlcat(fields, json_string_value(name), sizeof fields);
        }
    const json_t *shift = json_object_get(result, "shift"), *own = json_object_get(result, "own_shift");
    PUSH(replay->misses,
        (Miss){step_of(replayer, result), json_number_value(shift), json_number_value(own ? own : shift),
            g_intern_string(fields)});
}

/* Fills a replay in from a file; false if that is missing or is no answer. */
static bool read_answer(Replayer *replayer, Replay *replay, const char *path)
{
    json_malloc_t take = NULL;
    json_free_t give_back = NULL;
    json_get_alloc_funcs(&take, &give_back);
    json_set_alloc_funcs(malloc, free);
    json_t *answer = json_load_file(path, 0, NULL), *results = json_object_get(answer, "results");
    bool valid = json_is_array(results) && json_is_integer(json_object_get(answer, "firm"));
    replay->steps = tree_number(answer, "firm");
    replay->exact = tree_number(answer, "bit_exact");
    for (size_t i = 0; valid && i < json_array_size(results); i++)
        add_miss(replayer, replay, json_array_get(results, i));
    json_decref(answer);
    json_set_alloc_funcs(take, give_back);
    return valid;
}

static void take_answer(Replayer *replayer, Replay *replay, Process *run)
{
    const char *path = answer_path(replayer, replay->program);
    run->arguments.at[0] = "the judge";
    if (run->status != 0 && run->status != 1)
        replay->fault = process_outcome(run);
    else if (!read_answer(replayer, replay, run->output_file))
        replay->fault = "the judge did not print JSON with 'firm' and 'results'";
    else if (rename(run->output_file, path) == 0)
        cache_seal(path);
}

typedef LIST(Replay *) Pending;

static void ask_judges(Replayer *replayer, Pending pending)
{
    Builder *builder = replayer->builder;
    Programs programs = {0};
    EACH (replay, pending)
        PUSH(programs, (*replay)->program);
    programs_build(builder, programs);
    LIST(Process) runs = {0};
    EACH (replay, pending) {
        if (((*replay)->fault = (*replay)->program->fault))
            continue;
        Process run = {.arguments = STRINGS((*replay)->program->path), .folder = replayer->folder};
        run.time_limit = builder->time_limit;
        run.output_file = format("%s/answer-%zu", builder->scratch, runs.count);
        strings_append(&run.arguments, setting_words(builder->project, "judge.check", ""));
        strings_append(&run.arguments, replayer->files);
        PUSH(runs, run);
    }
    process_run_all(runs.at, runs.count, "replaying");
    size_t next = 0;
    EACH (replay, pending)
        if (!(*replay)->fault && next < runs.count)
            take_answer(replayer, *replay, &runs.at[next++]);
}

Replays replay_builds(Replayer *replayer, RowSets sets)
{
    Replays all = {0};
    Pending pending = {0};
    EACH (rows, sets) {
        show_progress("tangling", all.count, sets.count);
        Replay *replay = plan_replay(replayer, *rows);
        const char *path = replay->program ? answer_path(replayer, replay->program) : NULL;
        if (path && !(cache_holds(path) && read_answer(replayer, replay, path)))
            PUSH(pending, replay);
        PUSH(all, replay);
    }
    show_progress("", 0, 0);
    ask_judges(replayer, pending);
    return all;
}

const Replay *replay_build(Replayer *replayer, RowSet rows)
{
    return replay_builds(replayer, (RowSets){&rows, 1, 1}).at[0];
}

Misses misses_beyond(Misses misses, Misses others)
{
    const void *mark = NEW(char);
    EACH (miss, others)
        miss->step->mark = mark;
    Misses beyond = {0};
    EACH (miss, misses)
        if (miss->step->mark != mark)
            PUSH(beyond, *miss);
    return beyond;
}
