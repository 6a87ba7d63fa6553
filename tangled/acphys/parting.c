/* Generated from spec/tools/62-comparing-traces.nw; edit that file, not this one. */
#include "parting.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"
#include "saved_trace.h"
#include "values.h"

enum {
    UNMATCHED = -1
};

/* One build's way through a step. */
typedef struct {
    const Sites *sites;
    long *entries, *branches; /* of the other build: each site's number in ours, or UNMATCHED */
    const Event *events;
    size_t count;
    size_t at; /* the next event to be compared */
} Road;

static bool is_same_site(const Site *a, const Site *b)
{
    return a->id[0] ? strcmp(a->id, b->id) == 0 : a->address == b->address;
}

static long *match_sites(const Site *ours, size_t our_count, const Site *theirs, size_t their_count)
{
    long *numbers = allocate_zeroed(their_count, sizeof *numbers);
    for (size_t j = 0; j < their_count; j++) {
        numbers[j] = UNMATCHED;
        for (size_t i = 0; i < our_count && numbers[j] == UNMATCHED; i++)
            numbers[j] = is_same_site(&ours[i], &theirs[j]) ? (long)i : UNMATCHED;
    }
    return numbers;
}

static bool is_call_event(const Road *road, size_t i, EventKind kind)
{
    return road->events[i].kind == kind && !is_alias(road->sites, &road->events[i]);
}

static bool ends_call(const Road *road, size_t i)
{
    return i >= road->count || is_call_event(road, i, EVENT_LEAVE);
}

/* The event after this one in the same call. */
static size_t next_sibling(const Road *road, size_t i)
{
    size_t depth = 0;
    do {
        depth += is_call_event(road, i, EVENT_ENTER);
        depth -= is_call_event(road, i, EVENT_LEAVE);
    } while (++i < road->count && depth > 0);
    return i;
}

/* Whether two events are the same question, whatever their answers. */
static bool is_same_question(const Road *ours, size_t i, const Road *theirs, size_t j)
{
    if (ends_call(ours, i) || ends_call(theirs, j))
        return ends_call(ours, i) && ends_call(theirs, j);
    const Event *a = &ours->events[i], *b = &theirs->events[j];
    const long *numbers = b->kind == EVENT_BRANCH ? theirs->branches : theirs->entries;
    return a->kind == b->kind && numbers[b->site] == (long)a->site;
}

static void find_meeting(const Road *ours, const Road *theirs, size_t *our_next, size_t *their_next)
{
    size_t least = SIZE_MAX;
    for (size_t i = ours->at, skipped = 0; skipped < least; i = next_sibling(ours, i), skipped++) {
        for (size_t j = theirs->at, both = skipped; both < least;
             j = next_sibling(theirs, j), both++) {
            if (is_same_question(ours, i, theirs, j)) {
                least = both;
                *our_next = i;
                *their_next = j;
            }
            if (ends_call(theirs, j))
                break;
        }
        if (ends_call(ours, i))
            break;
    }
}

/* Some events of one build. */
typedef struct {
    const Sites *sites;
    Event *events;
    size_t count;
} Excerpt;

/* Where two traces part. If only their results do, `ours` and `theirs` are empty. */
typedef struct {
    TracedStep step; /* only to name it */
    Mismatch results;
    Excerpt calls; /* that are open there, outermost first */
    Excerpt ours, theirs; /* the two answers */
    Excerpt only_ours, only_theirs; /* the detours up to there, each site once */
} Parting;

static void append(Excerpt *excerpt, Event event)
{
    excerpt->events = room_for_one_more(excerpt->events, excerpt->count, sizeof event);
    excerpt->events[excerpt->count++] = event;
}

static void take_detour(Road *road, size_t end, Excerpt *detours)
{
    for (; road->at < end; road->at = next_sibling(road, road->at)) {
        const Event *event = &road->events[road->at];
        bool is_new = !is_alias(road->sites, event);
        for (size_t i = 0; i < detours->count; i++)
            is_new &= detours->events[i].kind != event->kind ||
                detours->events[i].site != event->site;
        if (is_new)
            append(detours, *event);
    }
}

/* Walk both roads until they part, or end. */
static void walk_to_parting(Road *ours, Road *theirs, Parting *parting)
{
    for (ours->at = theirs->at = 0;; ours->at++, theirs->at++) {
        size_t our_next = 0, their_next = 0;
        find_meeting(ours, theirs, &our_next, &their_next);
        take_detour(ours, our_next, &parting->only_ours);
        take_detour(theirs, their_next, &parting->only_theirs);
        if (ours->at >= ours->count || theirs->at >= theirs->count)
            return;
        const Event *a = &ours->events[ours->at], *b = &theirs->events[theirs->at];
        if (a->value != b->value && !is_alias(ours->sites, a)) {
            append(&parting->ours, *a);
            append(&parting->theirs, *b);
            return;
        }
        if (is_call_event(ours, ours->at, EVENT_ENTER))
            append(&parting->calls, *a);
        parting->calls.count -= is_call_event(ours, ours->at, EVENT_LEAVE) &&
            parting->calls.count > 0;
    }
}

/* Retail's name for the function in which the traces part; NULL if they do not. */
static const char *function_of(const Parting *parting)
{
    if (parting->ours.count == 0)
        return NULL;
    const Site *site = site_of(parting->ours.sites, parting->ours.events);
    return site->retail[0] ? site->retail : site->function;
}

static void print_excerpt(const char *heading, const Excerpt *excerpt, bool is_nested)
{
    if (excerpt->count > 0)
        printf("\n%s\n", heading);
    for (size_t i = 0; i < excerpt->count; i++)
        print_event(excerpt->sites, &excerpt->events[i], is_nested ? (unsigned)i : 0);
}

static void print_parting(const Parting *parting)
{
    print_step_name(&parting->step);
    if (function_of(parting))
        printf(": the traces part inside %s\n", function_of(parting));
    else
        puts(": the branches that both builds have go the same way, so look at detours and "
             "arithmetic");
    fputs(parting->results.count ? "the results differ in" : "the results agree", stdout);
    for (unsigned i = 0; i < parting->results.count; i++)
        printf("%s %s", i ? "," : "", parting->results.names[i]);
    printf("; %.3g m apart\n", parting->results.shift);
    print_excerpt("this build:", &parting->ours, false);
    print_excerpt("the saved trace:", &parting->theirs, false);
    print_excerpt("the calls that lead there:", &parting->calls, true);
    print_excerpt("detours of this build:", &parting->only_ours, false);
    print_excerpt("detours of the saved trace:", &parting->only_theirs, false);
}

static json_t *json_of_excerpt(const Excerpt *excerpt)
{
    json_t *list = must_have(json_array());
    for (const Event *event = excerpt->events; event < excerpt->events + excerpt->count; event++)
        json_array_append_new(list,
            json_pack("{ss si so}", "event", event_names[event->kind], "value", event->value,
                "site", json_of_site(site_of(excerpt->sites, event))));
    return list;
}

static json_t *json_of_parting(const Parting *parting)
{
    json_t *fields = must_have(json_array());
    for (unsigned i = 0; i < parting->results.count; i++)
        json_array_append_new(fields, json_string(parting->results.names[i]));
    json_t *json = must_have(json_pack("{sI ss sI ss? so so}",
        "run", (json_int_t)parting->step.run_index, "run_name", parting->step.run_name,
        "step", (json_int_t)parting->step.index, "inside", function_of(parting),
        "fields", fields, "shift", json_of_float((float)parting->results.shift)));
    json_object_set_new(json, "ours", json_of_excerpt(&parting->ours));
    json_object_set_new(json, "theirs", json_of_excerpt(&parting->theirs));
    json_object_set_new(json, "calls", json_of_excerpt(&parting->calls));
    json_object_set_new(json, "only_ours", json_of_excerpt(&parting->only_ours));
    json_object_set_new(json, "only_theirs", json_of_excerpt(&parting->only_theirs));
    return json;
}

static void parting_free(Parting *parting)
{
    free(parting->calls.events);
    free(parting->ours.events);
    free(parting->theirs.events);
    free(parting->only_ours.events);
    free(parting->only_theirs.events);
}

typedef struct {
    SavedTrace saved;
    Road ours, theirs;
    size_t compared;
    Parting parting; /* the best so far, if its step has a run's name */
} Comparison;

static void compare_step(void *user, const TracedStep *traced)
{
    Comparison *c = user;
    SavedStep other;
    if (c->parting.results.count || !saved_trace_step(&c->saved, traced, &other))
        return;
    c->compared++;
    c->ours.events = traced->events;
    c->ours.count = traced->event_count;
    c->theirs.events = other.events;
    c->theirs.count = other.event_count;
    const Excerpt our = {.sites = c->ours.sites}, their = {.sites = c->theirs.sites};
    Parting parting = {*traced, other.mismatch, our, our, their, our, their};
    walk_to_parting(&c->ours, &c->theirs, &parting);
    const bool is_better = other.mismatch.count || (parting.ours.count > 0 && !c->parting.step.run_name);
    parting_free(is_better ? &c->parting : &parting);
    if (is_better)
        c->parting = parting;
    free(other.events);
}

static Status conclude(const Comparison *c, bool as_json)
{
    Source *source = &c->saved.store->source;
    const bool parts = c->parting.step.run_name != NULL;
    if (c->compared == 0 && source->errors == 0)
        source_error(source, NULL, "trace-steps", "it holds none of the selected steps");
    if (source->errors)
        return STATUS_MISUSE;
    if (as_json) {
        json_t *report = must_have(json_pack("{ss sI so?}", "format", "acphys-parting/1",
            "compared", (json_int_t)c->compared, "parting",
            parts ? json_of_parting(&c->parting) : NULL));
        print_json(stdout, report);
        json_decref(report);
    } else if (parts) {
        print_parting(&c->parting);
    } else {
        printf("the traces do not part in %zu steps\n", c->compared);
    }
    return parts ? STATUS_FINDINGS : STATUS_OK;
}

Status compare_traces(Scene *scene, const Sites *sites, const Selection *selection,
    const char *path, bool as_json)
{
    Comparison c = {.ours.sites = sites};
    const Sites *other = c.theirs.sites = &c.saved.sites;
    Status status = STATUS_MISUSE;
    if (saved_trace_open(&c.saved, path, scene)) {
        c.theirs.entries =
            match_sites(sites->entries, sites->entry_count, other->entries, other->entry_count);
        c.theirs.branches =
            match_sites(sites->branches, sites->branch_count, other->branches, other->branch_count);
        if (trace_scene(scene, sites, selection, compare_step, &c))
            status = conclude(&c, as_json);
    }
    parting_free(&c.parting);
    free(c.theirs.entries);
    free(c.theirs.branches);
    saved_trace_close(&c.saved);
    return status;
}
