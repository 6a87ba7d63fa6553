/* Generated from spec/tools/60-traces.nw; edit that file, not this one. */
#include <inttypes.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"
#include "referee.h"
#include "trace.h"

const char *result_name(const Site *entry, int value)
{
    for (int i = 0; entry->results && entry->results[i]; i++) {
        if (i == value)
            return entry->results[i];
    }
    return NULL;
}

static void print_padded(const char *text, size_t width)
{
    print_text(stdout, text);
    printf("%*s", strlen(text) < width ? (int)(width - strlen(text)) : 1, "");
}

static void print_site(const Site *site)
{
    char place[160], citation[64];
    snprintf(place, sizeof place, "%s:%u:", site->document, site->line);
    if (site->row[0])
        snprintf(citation, sizeof citation, "%s", site->row);
    else if (site->retail_line)
        snprintf(citation, sizeof citation, "0x%08" PRIx64 " L%u", site->address, site->retail_line);
    else
        snprintf(citation, sizeof citation, "0x%08" PRIx64, site->address);
    print_padded(place, 44);
    print_padded(citation, 19);
}

void print_event(const Sites *sites, const Event *event, unsigned depth)
{
    const Site *site = site_of(sites, event);
    print_site(site);
    printf("%*s", (int)(2 * depth), "");
    if (event->kind == EVENT_BRANCH) {
        fputs(event->value ? "yes: " : "no:  ", stdout);
        print_text(stdout, site->condition);
    } else if (event->kind == EVENT_RETURN && result_name(site, event->value)) {
        fputs("returns ", stdout);
        print_text(stdout, result_name(site, event->value));
    } else if (event->kind == EVENT_RETURN) {
        printf("returns %d", event->value);
    } else {
        fputs(is_alias(sites, event) ? "and " : "", stdout);
        print_text(stdout, site->retail);
    }
    putchar('\n');
}

void print_step_name(const TracedStep *traced)
{
    printf("run %u \"", traced->run_index);
    print_text(stdout, traced->run_name);
    printf("\", %s", traced->name.text);
}

void print_step_heading(const TracedStep *traced)
{
    print_step_name(traced);
    printf(": %s, went %.4g m%s\n", traced->has_failed ? "failed" : "ok", traced->went,
        traced->is_stuck ? ": STUCK" : "");
}

void print_traced_step(const TracedStep *traced, bool with_branches)
{
    print_step_heading(traced);
    unsigned depth = 0;
    for (const Event *event = traced->events; event < traced->events + traced->event_count; event++) {
        const bool is_miss = strcmp(site_of(traced->sites, event)->kind, "case") == 0 && !event->value;
        if (is_alias(traced->sites, event)) {
            if (event->kind == EVENT_ENTER)
                print_event(traced->sites, event, depth - 1);
        } else if (event->kind == EVENT_LEAVE) {
            depth--;
        } else if (event->kind != EVENT_BRANCH || (with_branches && !is_miss)) {
            print_event(traced->sites, event, depth);
            depth += event->kind == EVENT_ENTER;
        }
    }
}

const char *const event_names[EVENT_BRANCH + 1] = {"enter", "return", "leave", "branch"};

json_t *json_of_site(const Site *site)
{
    json_t *json =
        must_have(json_pack("{ss ss ss so ss sI}", "kind", site->kind, "retail", site->retail,
            "function", site->function, "address", json_sprintf("0x%08" PRIx64, site->address),
            "file", site->document, "line", (json_int_t)site->line));
    if (site->id[0])
        json_object_update_new(json,
            json_pack("{ss ss ss sI}", "id", site->id, "condition", site->condition, "row", site->row,
                "retail_line", (json_int_t)site->retail_line));
    if (site->results) {
        json_t *names = json_array();
        for (const char *const *name = site->results; *name; name++)
            json_array_append_new(names, json_string(*name));
        json_object_set_new(json, "returns", names);
    }
    return json;
}

json_t *json_of_traced_step(const TracedStep *traced)
{
    json_t *events = must_have(json_array());
    for (const Event *event = traced->events; event < traced->events + traced->event_count; event++) {
        const char *name = event_names[event->kind];
        const bool has_value = event->kind == EVENT_BRANCH || event->kind == EVENT_RETURN;
        json_array_append_new(events,
            has_value ? json_pack("[sIi]", name, (json_int_t)event->site, event->value)
                      : json_pack("[sI]", name, (json_int_t)event->site));
    }
    const Troupe *troupe = traced->troupe;
    json_t *result = troupe ? json_of_records(troupe->stage.scene->motion, troupe->run, troupe->records)
                            : json_of_result(&traced->step->actual, traced->run->mover.flags);
    return must_have(json_pack("{sI ss sI ss sb so so}", "run", (json_int_t)traced->run_index,
        "run_name", traced->run_name, "step", (json_int_t)traced->index,
        "action", traced->action, "stuck", traced->is_stuck, "result", result, "events", events));
}
