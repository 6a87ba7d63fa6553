/* Generated from spec/tools/62-comparing-traces.nw; edit that file, not this one. */
#include "saved_trace.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"
#include "motion_reader.h"
#include "referee.h"

static Site read_site(Scene *store, const Place *place, bool is_branch)
{
    Source *source = &store->source;
    Site site = {.id = "", .condition = "", .row = ""};
    require_object(source, place, NULL);
    site.kind = get_text(source, AT(place, "kind"));
    site.retail = get_text(source, AT(place, "retail"));
    site.function = get_text(source, AT(place, "function"));
    site.address = get_cell_id(source, AT(place, "address"));
    site.document = get_text(source, AT(place, "file"));
    site.line = (unsigned)get_integer(source, AT(place, "line"), 0, UINT32_MAX);
    if (is_branch) {
        site.id = get_text(source, AT(place, "id"));
        site.condition = get_text(source, AT(place, "condition"));
        site.row = get_text(source, AT(place, "row"));
        site.retail_line = (unsigned)get_integer(source, AT(place, "retail_line"), 0, UINT32_MAX);
    }
    const Place *returns = AT(place, "returns");
    const uint32_t count = optional_list(source, returns);
    const char **names = count ? scene_allocate(store, count + 1, sizeof *names) : NULL;
    for (uint32_t i = 0; i < count; i++)
        names[i] = get_text(source, ITEM(returns, i));
    site.results = names;
    return site;
}

static Site *read_sites(Scene *store, const Place *list, bool are_branches, size_t *count)
{
    *count = require_list(&store->source, list);
    Site *sites = scene_allocate(store, *count, sizeof *sites);
    for (size_t i = 0; i < *count; i++)
        sites[i] = read_site(store, ITEM(list, i), are_branches);
    return sites;
}

bool saved_trace_open(SavedTrace *saved, const char *path, const Scene *scene)
{
    *saved = (SavedTrace){.store = allocate_zeroed(1, sizeof(Scene))};
    saved->store->motion = scene->motion; /* for its names */
    Source *source = &saved->store->source;
    if (!source_open(source, path, scene->source.diagnostics))
        return false;
    const Place root = place_of_root(source);
    const char *format = json_string_value(json_object_get(source->root, "format"));
    if (!format || strcmp(format, TRACE_FORMAT) != 0) {
        source_error(source, AT(&root, "format"), "trace-format",
            "expected \"%s\", the output of `acphys trace --format json`", TRACE_FORMAT);
        return false;
    }
    if (strcmp(get_text(source, AT(&root, "name")), scene->name) != 0)
        source_error(source, AT(&root, "name"), "trace-scene", "this is not a trace of \"%.60s\"",
            scene->name);
    saved->sites.entries =
        read_sites(saved->store, AT(&root, "entries"), false, &saved->sites.entry_count);
    saved->sites.branches =
        read_sites(saved->store, AT(&root, "branches"), true, &saved->sites.branch_count);
    require_list(source, AT(&root, "steps"));
    return source->errors == 0;
}

void saved_trace_close(SavedTrace *saved)
{
    scene_free(saved->store);
}

static Mismatch compare_results(Scene *store, const Place *place, const TracedStep *traced)
{
    const SceneResult saved = read_result(store, place, traced->run->mover.flags);
    const Verdict verdict = judge_result(&saved, &traced->step->actual);
    Mismatch mismatch = {.shift = verdict.shift};
    for (unsigned field = 0; field < FIELD_COUNT; field++) {
        if (verdict.wrong & 1U << field)
            mismatch.names[mismatch.count++] = field_names[field];
    }
    return mismatch;
}

static Mismatch compare_records(Scene *store, const Place *place, const TracedStep *traced)
{
    const MotionRun *run = traced->troupe->run;
    const SceneOutcome saved = read_outcome(store, place, run);
    Referee referee = referee_open(run, (Omissions){0});
    apply_outcome(referee.expected, run->body_count + 1, &saved);
    memcpy(referee.actual, traced->troupe->records, (run->body_count + 1) * sizeof(SceneRecord));
    const MotionVerdict verdict = store->source.errors ? (MotionVerdict){0} : referee_compare(&referee);
    referee_close(&referee);
    Mismatch mismatch = {.shift = verdict.shift};
    for (SceneKey key = KEY_CELL; key < KEY_COUNT; key++) {
        if (verdict.wrong & 1U << key)
            mismatch.names[mismatch.count++] = key_spellings[key].name;
    }
    return mismatch;
}

static Event read_event(SavedTrace *saved, const Place *place)
{
    Source *source = &saved->store->source;
    const uint32_t length = require_list(source, place);
    const char *name = length >= 2 ? get_text(source, ITEM(place, 0)) : "";
    for (EventKind kind = EVENT_ENTER; kind <= EVENT_BRANCH; kind++) {
        if (strcmp(name, event_names[kind]) != 0)
            continue;
        const size_t sites =
            kind == EVENT_BRANCH ? saved->sites.branch_count : saved->sites.entry_count;
        return (Event){kind, (unsigned)get_integer(source, ITEM(place, 1), 0, (int64_t)sites - 1),
            length > 2 ? (int)get_integer(source, ITEM(place, 2), INT32_MIN, INT32_MAX) : 0};
    }
    source_error(source, place, "trace-event", "expected an event such as [\"branch\", 17, 1]");
    return (Event){0};
}

bool saved_trace_step(SavedTrace *saved, const TracedStep *traced, SavedStep *step)
{
    Source *source = &saved->store->source;
    const Place root = place_of_root(source), *steps = AT(&root, "steps");
    for (; saved->next < json_array_size(steps->json) && source->errors == 0; saved->next++) {
        const Place *place = ITEM(steps, saved->next);
        require_object(source, place, NULL);
        const int64_t run = get_integer(source, AT(place, "run"), 0, UINT32_MAX);
        const int64_t index = get_integer(source, AT(place, "step"), ENTRY_STEP, UINT32_MAX);
        const int64_t lead =
            run != traced->run_index ? run - traced->run_index : index - traced->index;
        if (lead > 0)
            return false;
        if (lead == 0) {
            const Place *events = AT(place, "events");
            step->mismatch = (traced->troupe ? compare_records : compare_results)(saved->store, AT(place, "result"), traced);
            step->event_count = require_list(source, events);
            step->events = allocate_zeroed(step->event_count, sizeof(Event));
            for (size_t i = 0; i < step->event_count; i++)
                step->events[i] = read_event(saved, ITEM(events, i));
            if (source->errors)
                free(step->events);
            return source->errors == 0;
        }
    }
    return false;
}
