/* Generated from spec/compiler/register/36-explain-command.nw; edit that file, not this one. */
#include "register/effects.h"
#include "register/hints.h"
#include "register/row_search.h"

static bool same_run(const Step *a, const Step *b)
{
    return a->scene == b->scene && a->run == b->run;
}

/* Prints the run that begins at misses.at[first], and returns where the next begins. */
static size_t print_run(const Project *project, Misses misses, size_t first)
{
    const Miss *at = misses.at, *largest = &at[first];
    Strings ranges = {0};
    size_t end = first;
    for (size_t start = first; end < misses.count && same_run(at[end].step, at[first].step); end++) {
        largest = at[end].shift > largest->shift ? &at[end] : largest;
        unsigned from = at[start].step->number, to = at[end].step->number;
        if (end + 1 < misses.count && same_run(at[end + 1].step, at[end].step) &&
            at[end + 1].step->number == to + 1)
            continue;
        PUSH(ranges, from == to ? format("%u", to) : format("%u-%u", from, to));
        start = end + 1;
    }
    const Step *step = at[first].step;
    const char *shift =
        largest->shift >= LEAST_SHIFT ? format("; up to %s", shift_text(project, largest->shift)) : "";
    puts(printable(format("    %s:%u: run %u \"%s\", step%s %s (%s%s)", step->scene, step->line,
        step->run, step->run_name, plural(end - first), join(ranges, ", "), largest->fields, shift)));
    return end;
}

static void print_steps(const Project *project, Misses misses, size_t most_lines)
{
    size_t next = 0;
    for (size_t lines = 0; next < misses.count && lines < most_lines; lines++)
        next = print_run(project, misses, next);
    if (next < misses.count)
        printf("    and %zu more step%s; --all lists them\n", misses.count - next,
            plural(misses.count - next));
}

static void print_hints(Hints hints)
{
    if (hints.count)
        puts("\nA hint: the branches of these functions best set those steps apart from the rest.");
    EACH (hint, hints)
        puts(printable(format("  %s %s\n    %s:%d: %s is %s in %zu of them, and in %zu other%s",
            hint->symbol->name, hint->branch->citations.at[0]->text, hint->branch->place.file,
            hint->branch->place.line, branch_label(hint->branch), hint->outcome ? "true" : "false",
            hint->wrong, hint->right, plural(hint->right))));
}

static json_t *hint_json(const Hint *hint)
{
    json_t *object = json_pack("{so ss sb sI sI sf}", "function", tree_string(hint->symbol->name),
        "citation", hint->branch->citations.at[0]->text, "outcome", hint->outcome,
        "unexplained", (json_int_t)hint->wrong, "others", (json_int_t)hint->right, "score", hint->score);
    return tree_set_place(object, hint->branch->place);
}

static void print_cause(const Project *project, const Cause *cause, size_t most_lines)
{
    const Row *row = cause->row;
    printf("\n%s accounts for %zu step%s: %s\n", row->id, cause->steps.count,
        plural(cause->steps.count), printable(row->title));
    EACH (citation, row->retail)
        printf("  retail: %s\n", printable(*citation));
    if (cause->twins.count)
        printf("  these recordings cannot tell it from %s\n", join(cause->twins, ", "));
    print_steps(project, cause->steps, most_lines);
}

static void print_explanation(const Project *project, const Explanation *explanation, Hints hints,
    bool all)
{
    size_t total = explanation->retail->steps, differing = explanation->retail->misses.count,
           left = explanation->best->misses.count, rows = explanation->causes.count;
    if (!differing) {
        printf("Nothing needs explaining: all %zu steps agree with retail.\n", total);
        return;
    }
    printf("%zu of %zu steps differ from retail. ", differing, total);
    if (rows)
        printf("With %zu row%s, %zu differ%s.\n", rows, plural(rows), left, left == 1 ? "s" : "");
    else
        puts("No row helps.");
    EACH (cause, explanation->causes)
        print_cause(project, cause, all ? SIZE_MAX : 3);
    if (left)
        printf("\nNo row explains %zu step%s:\n", left, plural(left));
    print_steps(project, explanation->best->misses, all ? SIZE_MAX : 20);
    print_hints(hints);
    if (rows)
        printf("\n'plumbline show %s' says what retail does instead.\n",
            explanation->causes.at[0].row->id);
}

static json_t *steps_json(Misses misses)
{
    json_t *steps = json_array();
    EACH (miss, misses)
        json_array_append_new(steps,
            json_pack("{ss si si si sf}", "scene", miss->step->scene, "run", miss->step->run, "step",
                miss->step->number, "line", miss->step->line, "shift", miss->shift));
    return steps;
}

static json_t *explanation_json(const Explanation *explanation, Hints hints)
{
    json_t *rows = json_array(), *hinted = json_array();
    EACH (hint, hints)
        json_array_append_new(hinted, hint_json(hint));
    EACH (cause, explanation->causes)
        json_array_append_new(rows,
            json_pack("{ss sI ss so so so}", "id", cause->row->id, "steps",
                (json_int_t)cause->steps.count, "title", cause->row->title, "retail",
                tree_strings(cause->row->retail), "twins", tree_strings(cause->twins), "at",
                steps_json(cause->steps)));
    return json_pack("{so sI sI sI so so so}", "rows", rows, "unexplained",
        (json_int_t)explanation->best->misses.count, "steps", (json_int_t)explanation->retail->steps,
        "differing", (json_int_t)explanation->retail->misses.count, "unexplained_at",
        steps_json(explanation->best->misses), "diagnostics",
        diagnostics_json(reported_diagnostics()), "hints", hinted);
}

static int run_explain(const Invocation *invocation)
{
    if (!invocation->operands.count)
        return misuse(invocation, "name at least one recording");
    Project *project = project_open();
    Builder *builder = project ? builder_open(project) : NULL;
    if (!builder)
        return STATUS_FINDINGS;
    fputs("replaying the recordings on retail\n", stderr);
    Replayer *replayer = replayer_open(builder, ".", invocation->operands);
    Explanation explanation = replayer ? find_explanation(replayer) : (Explanation){0};
    builder_close(builder);
    if (!replayer)
        return STATUS_FAILURE;
    const Hints hints = find_hints(replayer, explanation.best->misses);
    if (invocation->json)
        print_json(explanation_json(&explanation, hints));
    else
        print_explanation(project, &explanation, hints, option_given(invocation, "all"));
    return explanation.best->misses.count ? STATUS_FINDINGS : STATUS_OK;
}

const Command explain_command = {
    .name = "explain",
    .operands = "RECORDING...",
    .summary = "name the rows that reproduce another port's recordings",
    .details =
        "A recording is a scene with the port's own results, or a folder of them. The exit status\n"
        "is 1 if there are steps that no row explains.",
    .options = (const Option[]){{"all", NULL, "list every step, however many"}, {0}},
    .run = run_explain};
