/* Generated from spec/tools/61-outline.nw; edit that file, not this one. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "trace.h"

typedef struct {
    const Site *site;
    const char *result; /* its name, or NULL */
    const Glimpse *glimpse; /* or NULL */
    size_t size; /* itself and the calls within it */
    bool was_printed;
} Call;

typedef struct {
    const TracedStep *traced;
    size_t next_event, next_glimpse;
    Call *calls;
    size_t count;
} Outline;

static bool is_landmark(const Site *site)
{
    static const char *const parts[] = {"::UpdatePhysicsInternal", "::SetPositionInternal",
        "::handle_all_collisions", "CTransition::find_", "CTransition::transitional_insert",
        "CTransition::step_", "CTransition::check_walkable", "_slide",
        "CTransition::validate_", "::PerformMovement", "::DoInterpretedMotion", "::StopInterpretedMotion",
        "::MotionDone", "Ground", "MoveToManager::Begin", "MoveToManager::Handle", "MoveToManager::C"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strstr(site->retail, parts[i]))
            return true;
    }
    return false;
}

static bool is_objection(const char *result)
{
    return result && strncmp(result, "RESULT_", 7) == 0 && strcmp(result, "RESULT_OK") != 0;
}

/* Takes one event; and if that enters a function, all until it is left. */
static void gather(Outline *outline, bool is_outermost)
{
    const TracedStep *traced = outline->traced;
    const Event *entry = &traced->events[outline->next_event++];
    if (entry->kind != EVENT_ENTER || is_alias(traced->sites, entry))
        return;
    Call call = {.site = site_of(traced->sites, entry)};
    if (ends_a_substep(call.site))
        call.glimpse = &traced->glimpses[outline->next_glimpse++];
    const size_t at = outline->count;
    outline->calls = room_for_one_more(outline->calls, outline->count++, sizeof call);
    while (outline->next_event < traced->event_count) {
        const Event *event = &traced->events[outline->next_event];
        gather(outline, false);
        if (event->kind == EVENT_RETURN && event->site == entry->site)
            call.result = result_name(call.site, event->value);
        if (event->kind == EVENT_LEAVE && event->site == entry->site)
            break;
    }
    call.size = outline->count - at;
    if (is_landmark(call.site) || (call.size == 1 ? is_objection(call.result) : is_outermost))
        outline->calls[at] = call;
    else
        memmove(&outline->calls[at], &outline->calls[at + 1], (--outline->count - at) * sizeof call);
}

static void print_normal(const char *label, acp_vec3 normal)
{
    if (normal.x != 0 || normal.y != 0 || normal.z != 0)
        printf(", %s (%.3f %.3f %.3f)", label, normal.x, normal.y, normal.z);
}

static void print_call(const Call *call, int depth, bool is_as_above)
{
    printf("0x%08" PRIx64 " %*s", call->site->address, 2 * depth, "");
    print_text(stdout, call->site->retail);
    printf("%s%s%s\n", call->result ? ": " : "", call->result ? call->result : "",
        is_as_above ? " (as above)" : "");
    const Glimpse *seen = call->glimpse;
    if (!seen)
        return;
    printf("%*scandidate 0x%08X (%.4f %.4f %.4f)", 13 + 2 * depth, "", seen->cell, seen->origin.x,
        seen->origin.y, seen->origin.z);
    print_normal("contact normal", seen->contact_normal);
    print_normal("collision normal", seen->collision_normal);
    putchar('\n');
}

static bool same_calls(const Call *calls, size_t a, size_t b, size_t length)
{
    for (const Call *x = calls + a, *y = calls + b; x < calls + a + length; x++, y++) {
        if (x->site != y->site || x->result != y->result || x->size != y->size ||
            /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits are meant */
            (x->glimpse && memcmp(x->glimpse, y->glimpse, sizeof *x->glimpse) != 0))
            return false;
    }
    return true;
}

/* The length of the run of up to four calls whose repeats reach furthest; else of one call. */
static size_t period_at(const Call *calls, size_t at, size_t end, size_t *count)
{
    size_t best = calls[at].size, furthest = 0;
    for (size_t n = 1, length = 0; n <= 4 && at + length < end; n++) {
        length += calls[at + length].size;
        size_t reach = at + length;
        while (reach + length <= end && same_calls(calls, at, reach, length))
            reach += length;
        if (reach > at + length && reach > furthest) {
            furthest = reach;
            best = length;
            *count = n;
        }
    }
    return best;
}

static bool was_printed_before(const Outline *outline, size_t at)
{
    for (size_t i = 0; i < at; i++) {
        if (outline->calls[i].was_printed && same_calls(outline->calls, i, at, outline->calls[at].size))
            return true;
    }
    return false;
}

static void print_calls(Outline *outline, size_t first, size_t end, int depth)
{
    for (size_t at = first; at < end;) {
        size_t calls = 1;
        const size_t length = period_at(outline->calls, at, end, &calls), start = at;
        for (; at < start + length; at += outline->calls[at].size) {
            Call *call = &outline->calls[at];
            const bool is_as_above = call->size > 2 && was_printed_before(outline, at);
            print_call(call, depth, is_as_above);
            if (!is_as_above)
                print_calls(outline, at + 1, at + call->size, depth + 1);
            call->was_printed = !is_as_above;
        }
        size_t repeats = 0;
        for (; at + length <= end && same_calls(outline->calls, start, at, length); at += length)
            repeats++;
        if (repeats && calls == 1)
            printf("%*s... %zu times in all\n", 11 + 2 * depth, "", repeats + 1);
        else if (repeats)
            printf("%*s... the last %zu calls, %zu times in all\n", 11 + 2 * depth, "", calls, repeats + 1);
    }
}

void print_outline(const TracedStep *traced)
{
    Outline outline = {.traced = traced};
    while (outline.next_event < traced->event_count)
        gather(&outline, true);
    print_step_heading(traced);
    print_calls(&outline, 0, outline.count, 0);
    free(outline.calls);
}
