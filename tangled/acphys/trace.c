/* Generated from spec/tools/60-traces.nw; edit that file, not this one. */
#include "trace.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"

static Site *list_sites(bool (*describe)(unsigned, Site *), size_t *count)
{
    Site *sites = NULL, site;
    for (*count = 0; describe((unsigned)*count, &site); ++*count) {
        sites = room_for_one_more(sites, *count, sizeof site);
        sites[*count] = site;
    }
    return sites;
}

Sites sites_of(const Engine *engine)
{
    Sites sites = {0};
    sites.entries = list_sites(engine->probes->entry, &sites.entry_count);
    sites.branches = list_sites(engine->probes->branch, &sites.branch_count);
    return sites;
}

void sites_free(Sites *sites)
{
    free(sites->entries);
    free(sites->branches);
}

const Site *site_of(const Sites *sites, const Event *event)
{
    return &(event->kind == EVENT_BRANCH ? sites->branches : sites->entries)[event->site];
}

bool is_alias(const Sites *sites, const Event *event)
{
    const Site *site = site_of(sites, event);
    return event->kind != EVENT_BRANCH && event->site > 0 &&
        strcmp(site[-1].function, site->function) == 0;
}

static void record_event(void *user, EventKind kind, unsigned site, int value)
{
    TracedStep *traced = user;
    const Event event = {kind, site, value};
    if (site_of(traced->sites, &event)->is_host)
        return;
    traced->events = room_for_one_more(traced->events, traced->event_count, sizeof event);
    traced->events[traced->event_count++] = event;
}

bool trace_scene(Scene *scene, const Sites *sites, const Selection *selection,
    void (*take)(void *user, const TracedStep *traced), void *user)
{
    Stage stage;
    bool ok = stage_open(&stage, scene, instrumented_engine(), NULL);
    for (uint32_t r = 0; ok && r < scene->run_count; r++) {
        SceneRun *run = &scene->runs[r];
        if (selection->run && selection->run != run)
            continue;
        SceneState state = run->start;
        ok = stage_enter(&stage, run);
        for (uint32_t s = 0; ok && s < run->step_count && s <= selection->last; s++) {
            SceneStep *step = &run->steps[s];
            TracedStep traced = {sites, run, step, r, s, &state, NULL, 0};
            const bool is_wanted = s >= selection->first;
            ok = stage_play(&stage, step, &state, &step->actual, is_wanted ? record_event : NULL, &traced);
            if (ok && is_wanted)
                take(user, &traced);
            free(traced.events);
            state = state_after(step, &state, selection->how);
        }
    }
    stage_close(&stage);
    return ok;
}

static double length_squared(acp_vec3 v)
{
    return (double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z;
}

bool is_stuck(const TracedStep *traced)
{
    const SceneStep *step = traced->step;
    const SceneState *from = traced->from;
    const bool pushes = step->action == ACTION_MOVE && length_squared(step->offset) > 0;
    const bool walks = from->transient & ACP_ON_WALKABLE && length_squared(step->walk.origin) > 0;
    const bool coasts =
        length_squared(step->has_velocity ? step->velocity : from->velocity) > 0.25 * 0.25;
    const bool is_asked = pushes || (step->action == ACTION_TICK && (walks || coasts));
    return is_asked && metres_between(&from->position, &step->actual.state.position) == 0;
}
