/* Generated from spec/compiler/register/22-sabotage.nw; edit that file, not this one. */
#include "register/sabotage.h"

#include "base/tree.h"
#include "register/row_choice.h"

static Program *plan_pin(Builder *builder, const Row *row, RowSet applied, Strings check_libraries)
{
    const Tangle *tangle = tangle_rows(builder->project, applied);
    if (!tangle)
        return NULL;
    Program *program =
        program_plan(builder, tangle, STRINGS(row->pin, "tests/runner.c"), builder->pin_sources);
    strings_append(&program->libraries, check_libraries);
    return program;
}

static bool build_pins(Builder *builder, Trials trials)
{
    Process query = {.arguments = STRINGS("pkg-config", "--libs", "check")};
    if (!process_require(&query))
        return false;
    Strings libraries = split_words(query.out.data);
    Programs programs = {0};
    EACH (trial, trials) {
        if (!trial->row->pin)
            continue;
        trial->on_retail = plan_pin(builder, trial->row, (RowSet){0}, libraries);
        trial->on_mutant = plan_pin(builder, trial->row, (RowSet){&trial->row, 1, 1}, libraries);
        PUSH(programs, trial->on_retail);
        if (trial->on_mutant)
            PUSH(programs, trial->on_mutant);
    }
    programs_build(builder, programs);
    return true;
}

static Process pin_run(const Builder *builder, const Program *program)
{
    return (Process){
        .arguments = STRINGS(program->path),
        .folder = builder->project->root,
        .environment = STRINGS("CK_RUN_CASE", "CK_RUN_SUITE", "CK_INCLUDE_TAGS", "CK_EXCLUDE_TAGS",
            "CK_FORK", "CK_TIMEOUT_MULTIPLIER", "CK_VERBOSITY=normal",
            format("CK_DEFAULT_TIMEOUT=%.0f", builder->time_limit)),
        .time_limit = 10 * builder->time_limit};
}

/* The first failure that a run printed, less Check's own fields: "FILE:LINE: message". */
static const char *first_failure(const Process *run, const char *kind)
{
    EACH (line, split_lines(buffer_text(&run->out))) {
        const char *fields = strstr(*line, kind), *message = fields ? strstr(fields, ": ") : NULL;
        if (message)
            return format("%.*s%s", (int)(fields - *line), *line, message);
    }
    return run->status < 0 ? process_outcome(run) : trim(buffer_text(&run->out));
}

static void conclude(Trial *trial, const char *verdict, const char *complaint, const char *message)
{
    const Row *row = trial->row;
    trial->verdict = verdict;
    trial->message = message;
    Place place = row_place(row, "id");
    EACH (block, row->document->blocks)
        if (row->pin && equal(block->name, row->pin))
            place = block_place(block);
    if (complaint)
        report_error(place, "sabotage", "%s: %s%s%s", row->id, complaint, *message ? ":\n    " : "",
            replace_all(message, "\n", "\n    "));
}

/* Whether both programs exist; if not, the trial is over. */
static bool can_be_run(Trial *trial)
{
    if (!trial->row->pin)
        conclude(trial, "no-pin", "there is no pin to catch this row's change", "");
    else if (trial->on_retail->fault)
        conclude(trial, "does-not-build", "its pin does not build", trial->on_retail->fault);
    else if (!trial->on_mutant || trial->on_mutant->fault)
        conclude(trial, "does-not-build", "its mutant does not build, which does not count as caught",
            trial->on_mutant ? trial->on_mutant->fault : "");
    return !trial->verdict;
}

static void weigh_runs(Trial *trial, const Process *runs, size_t repeats)
{
    const Process *retail = &runs[0], *mutant = &runs[1], *odd = NULL;
    for (size_t i = 2; i < 2 * repeats; i++)
        odd = runs[i].status != runs[i % 2].status ? &runs[i] : odd;
    if (odd)
        conclude(trial, "unstable",
            format("its pin does not give the same result in %zu runs", repeats), "");
    else if (retail->status == 3 || mutant->status == 3)
        conclude(trial, "no-test", "its pin runs no test", "");
    else if (retail->status != 0)
        conclude(trial, "fails-on-retail", "its pin fails on retail, without the change",
            first_failure(retail, retail->status == 1 ? ":F:" : ":E:"));
    else if (mutant->status == 0)
        conclude(trial, "survived", "its pin still passes with the change applied", "");
    else if (mutant->status != 1)
        conclude(trial, "crashed",
            "its pin crashes or hangs on the mutant, where an assertion must fail",
            first_failure(mutant, ":E:"));
    else
        conclude(trial, "caught", NULL, first_failure(mutant, ":F:"));
}

Trials sabotage_rows(Builder *builder, RowSet rows, size_t repeats)
{
    Trials trials = {0};
    EACH (row, rows)
        PUSH(trials, (Trial){.row = *row});
    if (!trials.count || !build_pins(builder, trials))
        return (Trials){0};
    LIST(Process) runs = {0};
    EACH (trial, trials)
        for (size_t i = 0; i < repeats && can_be_run(trial); i++) {
            PUSH(runs, pin_run(builder, trial->on_retail));
            PUSH(runs, pin_run(builder, trial->on_mutant));
        }
    process_run_all(runs.at, runs.count, "running pins");
    size_t next = 0;
    EACH (trial, trials) {
        if (trial->verdict || !runs.at)
            continue;
        weigh_runs(trial, &runs.at[next], repeats);
        next += 2 * repeats;
    }
    return trials;
}

static void print_trials(const Invocation *invocation, Trials trials, size_t compiled)
{
    json_t *rows = json_array();
    size_t caught = 0;
    EACH (trial, trials) {
        bool good = equal(trial->verdict, "caught");
        caught += good;
        json_array_append_new(rows,
            json_pack("{ss ss so}", "id", trial->row->id, "verdict", trial->verdict, "message",
                tree_string(trial->message)));
        if (!invocation->json)
            printf("%-8s %s%s%.160s\n", trial->row->id, trial->verdict, good ? "  " : "",
                good ? printable(trial->message) : "");
    }
    if (invocation->json)
        print_result(json_pack("{so sI sI}", "rows", rows, "caught", (json_int_t)caught, "compiled",
            (json_int_t)compiled));
    else
        printf("%zu of %zu mutant%s caught\n", caught, trials.count, plural(trials.count));
}

static int run_sabotage(const Invocation *invocation)
{
    const bool all = option_given(invocation, "all");
    if (all == (invocation->operands.count > 0))
        return misuse(invocation, "name some rows, or give --all");
    Project *project = project_open();
    RowSet named = project ? mutants_named(project, invocation->operands) : (RowSet){0}, rows = {0};
    EACH (row, named)
        if (!all || (*row)->pin || (*row)->status != ROW_FILED)
            PUSH(rows, *row);
    Builder *builder = error_count() ? NULL : builder_open(project);
    if (!builder)
        return STATUS_FINDINGS;
    Trials trials = sabotage_rows(builder, rows, 1);
    builder_close(builder);
    if (trials.count == rows.count)
        print_trials(invocation, trials, builder->compiled);
    return STATUS_OK;
}

const Command sabotage_command = {
    .name = "sabotage",
    .operands = "[ID...]",
    .summary = "require each row's pin to catch the row's change",
    .details = "The pin must pass on retail, and fail by an assertion on retail plus that row alone.\n"
               "A compile error, a crash or a run without tests does not count.",
    .options = (const Option[]){{"all", NULL, "every row that has an observable change"}, {0}},
    .run = run_sabotage};
