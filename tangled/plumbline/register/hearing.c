/* Generated from spec/compiler/register/57-effects.nw; edit that file, not this one. */
#include "register/hearing.h"

#include "base/base.h"
#include "base/tree.h"
#include "tangle/tangle.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_file(Hearing *hearing, const char *path)
{
    Buffer bytes = {0};
    if (!read_bytes(path_join(hearing->folder ? hearing->folder : ".", path), (size_t)1 << 30,
            &bytes))
        report_failure(in_file(path), "read", "cannot read this file: %s", strerror(errno));
    if (strings_contain(hearing->files, path))
        return;
    PUSH(hearing->files, *path == '-' ? format("./%s", path) : path);
    digest_add_text(&hearing->question, path);
    digest_add(&hearing->question, buffer_text(&bytes), bytes.size);
}

static void add_path(Hearing *hearing, const char *path)
{
    const char *real = path_join(hearing->folder ? hearing->folder : ".", path);
    const char *suffix = yaml_text(hearing->workshop->project->settings, "judge.suffix", ".json");
    Strings names = is_folder(real) ? list_files(real, suffix) : (Strings){0};
    EACH (name, names)
        add_file(hearing, path_join(path, *name));
    if (!is_folder(real))
        add_file(hearing, path);
    else if (!names.count)
        report_failure(in_file(path), "read", "this folder has no file that ends in '%s'", suffix);
}

Hearing *hearing_open(Workshop *workshop, const char *folder, Strings paths)
{
    const Yaml *settings = workshop->project->settings;
    if (!workshop->judge_sources.count) {
        report_failure(in_file(SETTINGS_FILE), "judge",
            "the settings name no program to replay recordings; see 'judge.sources' in the manual");
        return NULL;
    }
    yaml_check_keys(settings, yaml_get(settings, "judge"),
        STRINGS("sources", "check", "record", "scenes", "suffix"));
    size_t errors = error_count();
    Hearing *hearing = NEW(Hearing);
    *hearing = (Hearing){.workshop = workshop, .folder = folder};
    digest_add_text(&hearing->question,
        join(setting_words(workshop->project, "judge.check", ""), "\n"));
    EACH (path, paths)
        add_path(hearing, *path);
    return error_count() == errors ? hearing : NULL;
}

static const char *one_copy(Hearing *hearing, const char *text)
{
    const char *copy = map_get(&hearing->words, text ? text : "");
    if (!copy) {
        copy = format("%s", text ? text : "");
        map_put(&hearing->words, copy, copy);
    }
    return copy;
}

static Step *step_of(Hearing *hearing, const json_t *result)
{
    Step step = {one_copy(hearing, tree_text(result, "scene")),
        one_copy(hearing, tree_text(result, "run_name")), tree_number(result, "run"),
        tree_number(result, "step"), tree_number(result, "line"), NULL};
    char key[64];
    snprintf(key, sizeof key, "%p %u %u", (const void *)step.scene, step.run, step.number);
    Step *known = map_get(&hearing->steps, key);
    if (!known) {
        known = memcpy(NEW(Step), &step, sizeof step);
        map_put(&hearing->steps, format("%s", key), known);
    }
    return known;
}

static void add_miss(Hearing *hearing, Judgement *judgement, const json_t *result)
{
    if (tree_flag(result, "fragile") || tree_flag(result, "agrees"))
        return;
    char fields[256] = "";
    const json_t *names = json_object_get(result, "fields");
    for (size_t i = 0, size = 0; i < json_array_size(names); i++, size = strlen(fields))
        if (json_is_string(json_array_get(names, i)))
            snprintf(fields + size, sizeof fields - size, "%s%s", size ? ", " : "",
                json_string_value(json_array_get(names, i)));
    PUSH(judgement->misses,
        (Miss){step_of(hearing, result), json_number_value(json_object_get(result, "shift")),
            one_copy(hearing, fields)});
}

/* Fills a judgement in from a file; false if that is missing or is no answer. */
static bool read_answer(Hearing *hearing, Judgement *judgement, const char *path)
{
    json_malloc_t take = NULL;
    json_free_t give_back = NULL;
    json_get_alloc_funcs(&take, &give_back);
    json_set_alloc_funcs(malloc, free);
    json_t *answer = json_load_file(path, 0, NULL), *results = json_object_get(answer, "results");
    bool valid = json_is_array(results) && json_is_integer(json_object_get(answer, "firm"));
    judgement->steps = tree_number(answer, "firm");
    judgement->exact = tree_number(answer, "bit_exact");
    for (size_t i = 0; valid && i < json_array_size(results); i++)
        add_miss(hearing, judgement, json_array_get(results, i));
    json_decref(answer);
    json_set_alloc_funcs(take, give_back);
    return valid;
}

static const char *answer_path(const Hearing *hearing, const Program *program)
{
    Digest digest = hearing->question;
    digest_add_text(&digest, program->key);
    return cache_path(hearing->workshop, digest_hex(digest), ".judged");
}

/* Rows that collide are an answer here, not an error: the search tries many such sets. */
static Judgement *plan_judgement(Hearing *hearing, RowSet rows)
{
    Workshop *workshop = hearing->workshop;
    Diagnostics faults = {0}, *before = divert_diagnostics(&faults);
    const Tangle *tangle = tangle_rows(workshop->project, rows);
    divert_diagnostics(before);
    Judgement *judgement = NEW(Judgement);
    judgement->rows = rows;
    if (tangle)
        judgement->program = program_plan(workshop, tangle, (Strings){0}, workshop->judge_sources);
    else
        judgement->fault = faults.count ? faults.at[0].message : "it cannot be tangled";
    return judgement;
}

static Process judge_run(const Hearing *hearing, const Program *program, size_t number)
{
    const Workshop *workshop = hearing->workshop;
    Process run = {.arguments = STRINGS(program->path), .folder = hearing->folder, .time_limit = workshop->time_limit, .output_file = format("%s/answer-%zu", workshop->bench, number)};
    strings_append(&run.arguments, setting_words(workshop->project, "judge.check", ""));
    strings_append(&run.arguments, hearing->files);
    return run;
}

/* Only a whole answer is kept: a crash or a time-out is tried again the next time. */
static void take_answer(Hearing *hearing, Judgement *judgement, Process *run)
{
    run->arguments.at[0] = "the judge";
    if (run->status != 0 && run->status != 1)
        judgement->fault = process_outcome(run);
    else if (!read_answer(hearing, judgement, run->output_file))
        judgement->fault = "the judge did not print JSON with 'firm' and 'results'";
    else
        rename(run->output_file, answer_path(hearing, judgement->program));
}

typedef LIST(Judgement *) Pending;

static void hear(Hearing *hearing, Pending pending)
{
    Programs programs = {0};
    EACH (judgement, pending)
        PUSH(programs, (*judgement)->program);
    programs_build(hearing->workshop, programs);
    LIST(Process) runs = {0};
    EACH (judgement, pending)
        if (!((*judgement)->fault = (*judgement)->program->fault))
            PUSH(runs, judge_run(hearing, (*judgement)->program, runs.count));
    process_run_all(runs.at, runs.count, "replaying");
    size_t next = 0;
    EACH (judgement, pending)
        if (!(*judgement)->fault && next < runs.count)
            take_answer(hearing, *judgement, &runs.at[next++]);
}

Judgements judge_builds(Hearing *hearing, RowSets sets)
{
    Judgements all = {0};
    Pending pending = {0};
    EACH (rows, sets) {
        show_progress("tangling", all.count, sets.count);
        Judgement *judgement = plan_judgement(hearing, *rows);
        const char *path = judgement->program ? answer_path(hearing, judgement->program) : NULL;
        if (path && !(cache_has(path) && read_answer(hearing, judgement, path)))
            PUSH(pending, judgement);
        PUSH(all, judgement);
    }
    show_progress("", 0, 0);
    hear(hearing, pending);
    return all;
}

const Judgement *judge_build(Hearing *hearing, RowSet rows)
{
    return judge_builds(hearing, (RowSets){&rows, 1, 1}).at[0];
}

const Judgement *judge_retail(Hearing *hearing)
{
    const Judgement *retail = judge_build(hearing, (RowSet){0});
    if (retail->fault)
        report_failure(NOWHERE, "judge", "nothing can be replayed: %s", retail->fault);
    return retail->fault ? NULL : retail;
}

Misses misses_beyond(const Judgement *judgement, const Judgement *other)
{
    const void *mark = NEW(char);
    EACH (miss, other->misses)
        miss->step->mark = mark;
    Misses beyond = {0};
    EACH (miss, judgement->misses)
        if (miss->step->mark != mark)
            PUSH(beyond, *miss);
    return beyond;
}
