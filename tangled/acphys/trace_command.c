/* Generated from spec/tools/64-trace-command.nw; edit that file, not this one. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "allocate.h"
#include "parting.h"
#include "saved_trace.h"
#include "vocabulary.h"

/* Read `N`, `N-M` or `entering`. */
static bool parse_range(const char *text, int64_t *first, int64_t *last)
{
    if (strcmp(text, "entering") == 0) {
        *first = *last = ENTRY_STEP;
        return true;
    }
    static const char digits[] = "0123456789";
    const size_t length = strspn(text, digits);
    const char *second = text[length] == '-' ? text + length + 1 : text;
    *first = strtoll(text, NULL, 10);
    *last = strtoll(second, NULL, 10);
    return length > 0 && second[0] && !second[strspn(second, digits)] && *first <= *last;
}

static bool select_steps(const Arguments *arguments, const Scene *scene, Selection *selection)
{
    const char *run = option_text(arguments, "run"), *steps = option_text(arguments, "step");
    *selection = (Selection){run ? (int64_t)scene_run_number(scene, run) : EVERY_RUN, ENTRY_STEP, INT64_MAX,
        option_text(arguments, "free") ? PLAY_FREELY : PLAY_AS_RECORDED};
    if (steps && !parse_range(steps, &selection->first, &selection->last)) {
        misuse(arguments->command, "--step takes a number or a range such as 3-7, not `%s`", steps);
        return false;
    }
    if (!scene->motion && selection->first < 0)
        selection->first = 0;
    for (uint32_t i = 0; i < scene_run_count(scene) && selection->first <= selection->last; i++) {
        if ((!run || selection->run == i) && selection->first < scene_step_count(scene, i))
            return true;
    }
    print_text(stderr, scene->source.path);
    fprintf(stderr, ": error: it has no such %s; its runs are: [trace-steps]\n",
        selection->run == scene_run_count(scene) ? "run" : "step");
    for (uint32_t i = 0; i < scene_run_count(scene); i++) {
        fprintf(stderr, "  %u \"", i);
        print_text(stderr, scene_run_name(scene, i));
        fprintf(stderr, "\", %u steps\n", scene_step_count(scene, i));
    }
    return false;
}

static void show_all(void *user, const TracedStep *traced)
{
    (void)user;
    print_traced_step(traced, true);
}

static void show_calls(void *user, const TracedStep *traced)
{
    (void)user;
    print_traced_step(traced, false);
}

static void show_outline(void *user, const TracedStep *traced)
{
    (void)user;
    print_outline(traced);
}

static StepTaker *chosen_listing(const Arguments *arguments)
{
    if (option_text(arguments, "functions"))
        return show_calls;
    const bool is_for_a_person = isatty(STDOUT_FILENO) && !option_text(arguments, "full");
    return is_for_a_person || option_text(arguments, "outline") ? show_outline : show_all;
}

/* Print a value of a list, and give it up. */
static void write_item(json_t *item, size_t *written)
{
    fputs((*written)++ ? "," : "", stdout);
    print_json(stdout, item);
    json_decref(item);
}

static void write_step(void *written, const TracedStep *traced)
{
    write_item(json_of_traced_step(traced), written);
}

static void write_sites(const char *key, const Site *sites, size_t count)
{
    printf(",\"%s\":[\n", key);
    for (size_t written = 0; written < count;)
        write_item(json_of_site(&sites[written]), &written);
    putchar(']');
}

static Status write_trace(Scene *scene, const Sites *sites, const Selection *selection)
{
    size_t written = 0;
    printf("{\"format\":\"%s\",\"name\":", TRACE_FORMAT);
    print_json(stdout, json_object_get(scene->source.root, "name"));
    write_sites("entries", sites->entries, sites->entry_count);
    write_sites("branches", sites->branches, sites->branch_count);
    puts(",\"steps\":[");
    const bool ok = trace_scene(scene, sites, selection, write_step, &written);
    puts("]}");
    return ok ? STATUS_OK : STATUS_MISUSE;
}

static void write_taken(void *written, const TracedStep *traced)
{
    char *taken = allocate_zeroed(traced->sites->branch_count + 1, 1);
    memset(taken, '0', traced->sites->branch_count);
    for (const Event *event = traced->events; event < traced->events + traced->event_count; event++) {
        if (event->kind == EVENT_BRANCH)
            taken[event->site] |= event->value ? 2 : 1;
    }
    if (traced->index != ENTRY_STEP)
        write_item(json_pack("{sI sI ss}", "run", (json_int_t)traced->run_index, "step",
                       (json_int_t)traced->index, "taken", taken),
            written);
    free(taken);
}

static Status write_outcomes(Scene *scene, const Sites *sites, const Selection *selection)
{
    printf("{\"format\":\"acphys-outcomes/1\",\"continuous\":%s,\"branches\":[\n",
        scene->motion ? "true" : "false");
    for (size_t written = 0; written < sites->branch_count;)
        write_item(json_string(sites->branches[written].id), &written);
    puts("],\"steps\":[");
    size_t written = 0;
    const bool ok = trace_scene(scene, sites, selection, write_taken, &written);
    puts("]}");
    return ok ? STATUS_OK : STATUS_MISUSE;
}

typedef struct {
    size_t *calls; /* by entry */
    size_t steps;
    json_t *stuck;
} Totals;

static void add_step(void *user, const TracedStep *traced)
{
    Totals *totals = user;
    totals->steps++;
    for (size_t i = 0; i < traced->event_count; i++) {
        if (traced->events[i].kind == EVENT_ENTER)
            totals->calls[traced->events[i].site]++;
    }
    if (traced->is_stuck)
        json_array_append_new(totals->stuck,
            json_pack("{sI sI}", "run", (json_int_t)traced->run_index, "step",
                (json_int_t)traced->index));
}

/* Whether the C function of an entry carries out another retail function too. */
static bool is_merged(const Sites *sites, const Site *entry)
{
    for (size_t i = 0; i < sites->entry_count + sites->branch_count; i++) {
        const Site *site =
            i < sites->entry_count ? &sites->entries[i] : &sites->branches[i - sites->entry_count];
        const bool is_other = i < sites->entry_count
            ? site != entry
            : site->retail[0] && strcmp(site->retail, entry->retail) != 0;
        if (is_other && strcmp(site->function, entry->function) == 0)
            return true;
    }
    return false;
}

static json_t *json_of_count(const Sites *sites, const Totals *totals, unsigned entry)
{
    const Site *site = &sites->entries[entry];
    return json_pack("{ss so sI sb}", "retail", site->retail,
        "address", json_sprintf("0x%08" PRIx64, site->address),
        "calls", (json_int_t)totals->calls[entry], "merged", is_merged(sites, site));
}

static json_t *list_counts(const Sites *sites, const Totals *totals)
{
    json_t *eight = must_have(json_array()), *rest = must_have(json_array());
    for (unsigned i = 0; i < sites->entry_count; i++) {
        bool is_counted = false;
        for (unsigned call = 0; call < CALL_KINDS; call++)
            is_counted |= sites->entries[i].address == counted_functions[call].address;
        if (is_counted || totals->calls[i] > 0)
            json_array_append_new(is_counted ? eight : rest, json_of_count(sites, totals, i));
    }
    json_array_extend(eight, rest);
    json_decref(rest);
    return eight;
}

static void print_counts(const json_t *counts, const Totals *totals)
{
    printf("%8s  %-10s  %s\n", "calls", "address", "function");
    for (size_t i = 0; i < json_array_size(counts); i++) {
        const json_t *count = json_array_get(counts, i);
        printf("%8.0f  %s  %s%s\n", json_number_value(json_object_get(count, "calls")),
            json_string_value(json_object_get(count, "address")),
            json_string_value(json_object_get(count, "retail")),
            json_is_true(json_object_get(count, "merged")) ? " (merged)" : "");
    }
    printf("%zu steps, %zu stuck", totals->steps, json_array_size(totals->stuck));
    double last_run = -1;
    for (size_t i = 0; i < json_array_size(totals->stuck); i++) {
        const json_t *step = json_array_get(totals->stuck, i);
        const double run = json_number_value(json_object_get(step, "run"));
        if (run != last_run)
            printf("\nstuck in run %.0f at steps", run);
        printf(" %.0f", json_number_value(json_object_get(step, "step")));
        last_run = run;
    }
    putchar('\n');
}

static Status count_trace(Scene *scene, const Sites *sites, const Selection *selection, bool as_json)
{
    Totals totals = {allocate_zeroed(sites->entry_count, sizeof(size_t)), 0, must_have(json_array())};
    const bool ok = trace_scene(scene, sites, selection, add_step, &totals);
    json_t *counts = list_counts(sites, &totals);
    json_t *report = must_have(json_pack("{ss sI so so}", "format", "acphys-counts/1",
        "steps", (json_int_t)totals.steps, "functions", counts, "stuck", totals.stuck));
    if (ok && as_json)
        print_json(stdout, report);
    else if (ok)
        print_counts(counts, &totals);
    json_decref(report);
    free(totals.calls);
    return ok ? STATUS_OK : STATUS_MISUSE;
}

static Status present(const Arguments *arguments, Scene *scene, const Selection *selection,
    bool as_json)
{
    Sites sites = sites_of(instrumented_engine());
    const char *against = option_text(arguments, "against");
    Status status = STATUS_MISUSE;
    if (against)
        status = compare_traces(scene, &sites, selection, against, as_json);
    else if (option_text(arguments, "counts"))
        status = count_trace(scene, &sites, selection, as_json);
    else if (option_text(arguments, "outcomes"))
        status = write_outcomes(scene, &sites, selection);
    else if (as_json)
        status = write_trace(scene, &sites, selection);
    else if (trace_scene(scene, &sites, selection, chosen_listing(arguments), NULL))
        status = STATUS_OK;
    sites_free(&sites);
    return status;
}

static Status trace(const Arguments *arguments)
{
    bool as_json = false;
    if (!option_wants_json(arguments, &as_json))
        return STATUS_MISUSE;
    if (arguments->operand_count != 1)
        return misuse(arguments->command, "`trace` takes one scene, not %zu",
            arguments->operand_count);
    if (option_text(arguments, "against") && option_text(arguments, "counts"))
        return misuse(arguments->command, "--against and --counts do not go together");
    if (!instrumented_engine())
        return misuse(arguments->command, "this build has no instrumented core, so it cannot trace");
    Scene *scene = scene_load(arguments->operands[0], stderr);
    Selection selection;
    const bool is_ready = scene && select_steps(arguments, scene, &selection);
    const Status status = is_ready ? present(arguments, scene, &selection, as_json) : STATUS_MISUSE;
    scene_free(scene);
    return status;
}

static const Option options[] = {
    {"run", "NAME|N", "only this run, by name or by number from 0"},
    {"step", "N[-M]", "only this step, or these, from 0; or `entering`"},
    {"outline", NULL, "tell each step's story, with positions; the default on a terminal"},
    {"full", NULL, "list every call and branch; the default elsewhere"},
    {"outcomes", NULL, "print as JSON which ways each branch went in each step"},
    {"functions", NULL, "list the calls and their results, without the branches"},
    {"counts", NULL, "print how often each function was entered, and the stuck steps"},
    {"against", "TRACE", "find where this build parts from a trace saved as JSON"},
    {"free", NULL, "start each step where the last ended, not where the scene says"},
    {"format", "text|json", "how to print the result"},
    {NULL, NULL, NULL},
};

const Command trace_command =
    {"trace", "SCENE", "List the retail functions entered and the branches taken", options, trace};
