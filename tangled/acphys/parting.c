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
    long *entries, *branches; /* each site's number in our build, or UNMATCHED */
    const Event *events;
    size_t count;
    size_t since, at; /* the event after the last one matched, and the next to be compared */
} Road;

static bool is_same_site(const Site *a, const Site *b)
{
    return a->id[0] ? strcmp(a->id, b->id) == 0 : a->address == b->address;
}

static void match_sites(const Site *ours, size_t our_count, long **our_numbers,
    const Site *theirs, size_t their_count, long **their_numbers)
{
    *our_numbers = allocate_zeroed(our_count, sizeof(long));
    *their_numbers = allocate_zeroed(their_count, sizeof(long));
    for (size_t j = 0; j < their_count; j++)
        (*their_numbers)[j] = UNMATCHED;
    for (size_t i = 0; i < our_count; i++) {
        (*our_numbers)[i] = UNMATCHED;
        for (size_t j = 0; j < their_count; j++) {
            if (is_same_site(&ours[i], &theirs[j]))
                (*our_numbers)[i] = (*their_numbers)[j] = (long)i;
        }
    }
}

/* Our number for the site of an event that can be compared; otherwise UNMATCHED. */
static long common_site(const Road *road, const Event *event)
{
    if (event->kind == EVENT_BRANCH)
        return road->branches[event->site];
    return event->kind == EVENT_RETURN ? road->entries[event->site] : UNMATCHED;
}

/* Pass what cannot be compared, and give the next event that can; NULL at the end. */
static const Event *next_common(Road *road)
{
    road->since = road->at;
    while (road->at < road->count && common_site(road, &road->events[road->at]) == UNMATCHED)
        road->at++;
    return road->at < road->count ? &road->events[road->at] : NULL;
}

/* Walk both roads until they part; false if they never do. */
static bool walk_to_parting(Road *ours, Road *theirs)
{
    for (ours->at = theirs->at = 0;; ours->at++, theirs->at++) {
        const Event *a = next_common(ours), *b = next_common(theirs);
        if (!a || !b)
            return a || b;
        if (a->kind != b->kind || a->value != b->value ||
            common_site(ours, a) != common_site(theirs, b))
            return true;
    }
}

/* The entries open at the parting, outermost first. The caller frees them. */
static Event *calls_at_parting(const Road *ours, const Road *theirs, size_t *depth)
{
    const bool meet = ours->at < ours->count && theirs->at < theirs->count &&
        ours->events[ours->at].kind == theirs->events[theirs->at].kind &&
        common_site(ours, &ours->events[ours->at]) == common_site(theirs, &theirs->events[theirs->at]);
    Event *calls = allocate_zeroed(ours->count, sizeof *calls);
    *depth = 0;
    for (size_t i = 0; i < (meet ? ours->at : ours->since); i++) {
        if (ours->events[i].kind == EVENT_ENTER)
            calls[(*depth)++] = ours->events[i];
        else if (ours->events[i].kind == EVENT_LEAVE)
            --*depth;
    }
    return calls;
}

/* Some events of one build. */
typedef struct {
    const Sites *sites;
    Event *events;
    size_t count;
} Excerpt;

/* Where two traces part. If only their results do, there are no events. */
typedef struct {
    TracedStep step; /* only to name it */
    Verdict verdict;
    Excerpt calls; /* that are open there, outermost first */
    Excerpt ours, theirs; /* from the last event that they share to the first that differs */
} Parting;

static const char *function_of(const Parting *parting)
{
    const Excerpt *calls = &parting->calls;
    return calls->count ? site_of(calls->sites, &calls->events[calls->count - 1])->retail : NULL;
}

static void print_excerpt(const char *heading, const Excerpt *excerpt, bool is_nested)
{
    printf("\n%s\n", heading);
    for (size_t i = 0; i < excerpt->count; i++)
        print_event(excerpt->sites, &excerpt->events[i], is_nested ? (unsigned)i : 0);
    if (excerpt->count == 0)
        puts("(nothing more)");
}

static void print_parting(const Parting *parting)
{
    print_step_name(&parting->step);
    if (function_of(parting))
        printf(": the traces part inside %s\n", function_of(parting));
    else
        puts(": the branches that both builds have go the same way, so the arithmetic differs");
    fputs(parting->verdict.wrong ? "the results differ in" : "the results agree", stdout);
    for (unsigned field = 0, listed = 0; field < FIELD_COUNT; field++) {
        if (parting->verdict.wrong & (1U << field))
            printf("%s %s", listed++ ? "," : "", field_names[field]);
    }
    printf("; %.3g m apart\n", parting->verdict.shift);
    if (function_of(parting)) {
        print_excerpt("the calls that lead there:", &parting->calls, true);
        print_excerpt("this build:", &parting->ours, false);
        print_excerpt("the saved trace:", &parting->theirs, false);
    }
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
    return must_have(json_pack("{sI ss sI ss? so so so so so}", "run",
        (json_int_t)parting->step.run_index,
        "run_name", parting->step.run->name, "step", (json_int_t)parting->step.index,
        "inside", function_of(parting), "fields", json_of_field_names(parting->verdict.wrong),
        "shift", json_of_float((float)parting->verdict.shift), "calls",
        json_of_excerpt(&parting->calls),
        "ours", json_of_excerpt(&parting->ours), "theirs", json_of_excerpt(&parting->theirs)));
}

static Excerpt fork_of(const Road *road)
{
    Excerpt fork = {road->sites, allocate_zeroed(road->at - road->since + 1, sizeof(Event)), 0};
    for (size_t i = road->since; i <= road->at && i < road->count; i++) {
        if (road->events[i].kind != EVENT_LEAVE)
            fork.events[fork.count++] = road->events[i];
    }
    return fork;
}

static void parting_free(Parting *parting)
{
    free(parting->calls.events);
    free(parting->ours.events);
    free(parting->theirs.events);
}

typedef struct {
    SavedTrace saved;
    Road ours, theirs;
    size_t compared;
    Parting parting; /* the best so far, if its step has a run */
} Comparison;

static void compare_step(void *user, const TracedStep *traced)
{
    Comparison *c = user;
    SavedStep other;
    if (c->parting.verdict.wrong || !saved_trace_step(&c->saved, traced, &other))
        return;
    c->compared++;
    c->ours.events = traced->events;
    c->ours.count = traced->event_count;
    c->theirs.events = other.events;
    c->theirs.count = other.event_count;
    const Verdict verdict = judge_result(&other.result, &traced->step->actual);
    const bool parts = walk_to_parting(&c->ours, &c->theirs);
    if (verdict.wrong || (parts && !c->parting.step.run)) {
        Parting *parting = &c->parting;
        parting_free(parting);
        *parting = (Parting){.step = *traced, .verdict = verdict, .calls.sites = traced->sites};
        if (parts) {
            parting->calls.events = calls_at_parting(&c->ours, &c->theirs, &parting->calls.count);
            parting->ours = fork_of(&c->ours);
            parting->theirs = fork_of(&c->theirs);
        }
    }
    free(other.events);
}

static Status conclude(const Comparison *c, bool as_json)
{
    Source *source = &c->saved.store->source;
    const bool parts = c->parting.step.run != NULL;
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
        printf("the traces are the same over %zu steps\n", c->compared);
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
        match_sites(sites->entries, sites->entry_count, &c.ours.entries,
            other->entries, other->entry_count, &c.theirs.entries);
        match_sites(sites->branches, sites->branch_count, &c.ours.branches,
            other->branches, other->branch_count, &c.theirs.branches);
        if (trace_scene(scene, sites, selection, compare_step, &c))
            status = conclude(&c, as_json);
    }
    parting_free(&c.parting);
    free(c.ours.entries);
    free(c.ours.branches);
    free(c.theirs.entries);
    free(c.theirs.branches);
    saved_trace_close(&c.saved);
    return status;
}
