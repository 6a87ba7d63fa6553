/* Generated from spec/tools/60-traces.nw; edit that file, not this one. */
#include "trace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"
#include "referee.h"
#include "vocabulary.h"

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

static double length_squared(acp_vec3 v)
{
    return (double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z;
}

static bool is_stuck(const SceneStep *step, const SceneState *from)
{
    const bool pushes = step->action == ACTION_MOVE && length_squared(step->offset) > 0;
    const bool walks = from->transient & ACP_ON_WALKABLE && length_squared(step->walk.origin) > 0;
    const bool coasts =
        length_squared(step->has_velocity ? step->velocity : from->velocity) > 0.25 * 0.25;
    const bool is_asked = pushes || (step->action == ACTION_TICK && (walks || coasts));
    return is_asked && metres_between(&from->position, &step->actual.state.position) == 0;
}

bool ends_a_substep(const Site *entry)
{
    static const char judge[] = "CTransition::validate_";
    return strncmp(entry->retail, judge, sizeof judge - 1) == 0;
}

static void record_event(void *user, EventKind kind, unsigned site, int value)
{
    TracedStep *traced = user;
    const Event event = {kind, site, value};
    if (site_of(traced->sites, &event)->is_host)
        return;
    traced->events = room_for_one_more(traced->events, traced->event_count, sizeof event);
    traced->events[traced->event_count++] = event;
    if (kind != EVENT_ENTER || !ends_a_substep(site_of(traced->sites, &event)) ||
        is_alias(traced->sites, &event))
        return;
    traced->glimpses = room_for_one_more(traced->glimpses, traced->glimpse_count, sizeof(Glimpse));
    traced->glimpses[traced->glimpse_count++] = instrumented_engine()->probes->glimpse(traced->world);
}

static bool trace_run(Stage *stage, SceneRun *run, TracedStep blank, const Selection *selection,
    StepTaker *take, void *user)
{
    SceneState state = run->start;
    bool ok = stage_enter(stage, run);
    for (uint32_t s = 0; ok && s < run->step_count && s <= selection->last; s++) {
        SceneStep *step = &run->steps[s];
        TracedStep traced = blank;
        traced.world = stage->world;
        const bool is_wanted = s >= selection->first;
        ok = stage_play(stage, step, &state, &step->actual, is_wanted ? record_event : NULL, &traced);
        if (ok && is_wanted) {
            traced.run = run;
            traced.step = step;
            traced.index = s;
            traced.action = action_names[step->action];
            snprintf(traced.name.text, sizeof traced.name.text, "step %u (%s)", s, traced.action);
            traced.has_failed = !step->actual.ok;
            traced.is_stuck = is_stuck(step, &state);
            traced.went = metres_between(&state.position, &step->actual.state.position);
            take(user, &traced);
        }
        free(traced.events);
        free(traced.glimpses);
        state = state_after(step, &state, selection->how);
    }
    return ok;
}

static bool trace_motion_run(Scene *scene, const MotionRun *run, TracedStep blank,
    const Selection *selection, StepTaker *take, void *user)
{
    const Probes *probes = instrumented_engine()->probes;
    acp_position *before = allocate_zeroed(run->body_count, sizeof *before);
    Troupe troupe;
    bool ok = troupe_open(&troupe, scene, run, instrumented_engine());
    for (int64_t s = ENTRY_STEP; ok && s < run->step_count && s <= selection->last; s++) {
        TracedStep traced = blank;
        traced.world = troupe.stage.world;
        probes->listen(s >= selection->first ? record_event : NULL, &traced);
        ok = troupe_play(&troupe, &run->steps[s]);
        probes->listen(NULL, NULL);
        if (ok) {
            troupe_observe(&troupe);
            traced.troupe = &troupe;
            traced.index = s;
            traced.action = motion_action_names[run->steps[s].action];
            traced.name = motion_step_name(run, &run->steps[s]);
            for (uint32_t i = 0; i < run->body_count; i++) {
                const acp_position after = position_in(&troupe.records[i]);
                if (before[i].cell && after.cell)
                    traced.went = fmax(traced.went, metres_between(&before[i], &after));
                before[i] = after;
            }
        }
        if (ok && s >= selection->first)
            take(user, &traced);
        free(traced.events);
        free(traced.glimpses);
    }
    troupe_close(&troupe);
    free(before);
    return ok;
}

bool trace_scene(Scene *scene, const Sites *sites, const Selection *selection, StepTaker *take,
    void *user)
{
    Stage stage;
    bool ok = stage_open(&stage, scene, instrumented_engine(), NULL);
    for (uint32_t r = 0; ok && r < scene_run_count(scene); r++) {
        const TracedStep blank = {.sites = sites, .run_name = scene_run_name(scene, r), .run_index = r};
        if (selection->run == EVERY_RUN || selection->run == r)
            ok = scene->motion
                ? trace_motion_run(scene, &scene->motion->runs[r], blank, selection, take, user)
                : trace_run(&stage, &scene->runs[r], blank, selection, take, user);
    }
    stage_close(&stage);
    return ok;
}
