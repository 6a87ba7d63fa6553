/* Generated from spec/tools/60-traces.nw; edit that file, not this one. */
#include <string.h>

#include "../engine.h"
#include "probes.h"
#include "tangled/core/world.h"

static _Thread_local Listener *listener;
static _Thread_local void *listener_user;

static void set_listener(Listener *new_listener, void *user)
{
    listener = new_listener;
    listener_user = user;
}

static void pass_to_tracer(EventKind kind, unsigned site, int value)
{
    if (listener)
        listener(listener_user, kind, site, value);
}

void probe_enter(unsigned entry)
{
    pass_to_tracer(EVENT_ENTER, entry, 0);
}

void probe_result(unsigned entry, int value)
{
    pass_to_tracer(EVENT_RETURN, entry, value);
}

void probe_leave(unsigned entry)
{
    pass_to_tracer(EVENT_LEAVE, entry, 0);
}

void probe_branch(unsigned branch, int outcome)
{
    pass_to_tracer(EVENT_BRANCH, branch, outcome);
}

static bool describe_entry(unsigned number, Site *site)
{
    if (number >= probe_entry_count)
        return false;
    const ProbeEntry *entry = &probe_entries[number];
    *site = (Site){.id = "", .kind = "entry", .retail = entry->retail, .function = entry->function, .condition = "", .row = "", .document = entry->document, .line = entry->line, .address = entry->address, .results = entry->results};
    return true;
}

static bool describe_branch(unsigned number, Site *site)
{
    if (number >= probe_branch_count)
        return false;
    const ProbeBranch *branch = &probe_branches[number];
    *site = (Site){.id = branch->id, .kind = branch->kind, .retail = branch->retail, .function = branch->function, .condition = branch->condition, .row = branch->row, .document = branch->document, .line = branch->line, .retail_line = branch->retail_line, .address = branch->address, .is_host = strcmp(branch->grade, "host") == 0};
    return true;
}

static Glimpse glimpse_of(const acp_world *world)
{
    const Position *candidate = &world->transition.path.candidate;
    const Record *record = &world->transition.record;
    const acp_vec3 none = {0};
    return (Glimpse){candidate->cell, candidate->frame.origin,
        record->contact.valid ? record->contact.plane.n : none,
        record->has_collision_normal ? record->collision_normal : none};
}

static const Probes probes = {describe_entry, describe_branch, set_listener, glimpse_of};

const Engine traced_engine = ENGINE_WITH(&probes);
