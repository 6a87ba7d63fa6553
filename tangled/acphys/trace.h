/* Generated from spec/tools/60-traces.nw; edit that file, not this one. */
#pragma once

#include "stage.h"
#include "troupe.h"

typedef struct {
    EventKind kind;
    unsigned site;
    int value;
} Event;

/* The sites of one build. */
typedef struct {
    Site *entries, *branches;
    size_t entry_count, branch_count;
} Sites;

/* What one step did. */
typedef struct {
    const Sites *sites;
    const char *run_name, *action;
    uint32_t run_index;
    int64_t index; /* ENTRY_STEP for the entry of a motion run */
    StepName name;
    bool has_failed, is_stuck;
    double went; /* metres, of the body that went furthest */
    const SceneRun *run; /* in format 1 */
    const SceneStep *step; /* likewise, with its `actual` */
    const Troupe *troupe; /* in format 2, with its records after the step */
    Event *events;
    size_t event_count;
    const acp_world *world;
    Glimpse *glimpses; /* one for each entry that ends a sub-step */
    size_t glimpse_count;
} TracedStep;

enum {
    ENTRY_STEP = -1,
    EVERY_RUN = -1
};

/* Which steps to trace. The steps before them are played too, in silence. */
typedef struct {
    int64_t run; /* or EVERY_RUN */
    int64_t first, last;
    unsigned how; /* as for scene_play */
} Selection;

Sites sites_of(const Engine *engine);
void sites_free(Sites *sites);
const Site *site_of(const Sites *sites, const Event *event);

/* Whether the event only gives a further retail name to the C function of the entry before it. */
bool is_alias(const Sites *sites, const Event *event);

/* Whether an entry is of a function that judges a sub-step or a placement. */
bool ends_a_substep(const Site *entry);

/* Play the selection on the instrumented core, and give each step to `take`. */
typedef void StepTaker(void *user, const TracedStep *traced);
bool trace_scene(Scene *scene, const Sites *sites, const Selection *selection, StepTaker *take,
    void *user);

/* `run 0 "name", step 3 (tick)`, without a newline. */
void print_step_name(const TracedStep *traced);

/* One line for an event, indented by `depth` calls. */
void print_event(const Sites *sites, const Event *event, unsigned depth);
void print_traced_step(const TracedStep *traced, bool with_branches);

/* The step's name and how it went, on one line; and that with the outline below it. */
void print_step_heading(const TracedStep *traced);
void print_outline(const TracedStep *traced);

/* The JSON form: the tables of sites, and one step. */
json_t *json_of_site(const Site *site);
json_t *json_of_traced_step(const TracedStep *traced);
extern const char *const event_names[EVENT_BRANCH + 1];

/* The name of a returned value; NULL if it has none. */
const char *result_name(const Site *entry, int value);
