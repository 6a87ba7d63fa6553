/* Generated from spec/compiler/register/44-retire-command.nw; edit that file, not this one. */
#include "index/evidence.h"
#include "index/index.h"
#include "register/checkout.h"
#include "register/front_matter.h"
#include "register/row_choice.h"
#include "register/sabotage.h"

typedef struct {
    const char *verb; /* as the commit's subject has it */
    RowStatus status; /* the new one */
    const char *meaning; /* for the commit's body */
    bool runs_tests;
    size_t pin_runs;
} Move;

static const Move retiring = {"Retire", ROW_RETIRED, "now does as retail does", true, 10};
static const Move reopening = {"Reopen", ROW_ACTIVE, "departs from retail again", false, 1};

typedef enum {
    STAGE_COPY = 1,
    STAGE_BUILD,
    STAGE_PINS,
    STAGE_TESTS,
    STAGE_COMMIT
} Stage;

static void announce(const Move *move, Stage stage, const char *doing)
{
    const int last = move->runs_tests ? STAGE_COMMIT : STAGE_TESTS;
    fprintf(stderr, "[%d/%d] %s\n", MIN((int)stage, last), last, printable(doing));
}

static const char *lifted_by(const Row *row)
{
    const char *answer = yaml_text(row->document->front, "lifted", "");
    return is_blank(answer) ? NULL : answer;
}

static void check_movable(const Project *project, const Row *row, const Move *move)
{
    const Place place = row_place(row, "status");
    if (move == &reopening && row->status == ROW_RETIRED)
        return;
    if (move == &reopening)
        report_error(place, "row-status", "%s is %s; only a retired row can be reopened", row->id,
            row_status_name(row->status));
    else if (row->status == ROW_RETIRED)
        report_error(place, "row-status", "%s is already retired", row->id);
    else if (!row_in_force(row))
        report_error(place, "row-status", "%s is %s; only an active or withheld row can be retired",
            row->id, row_status_name(row->status));
    else if (row->blocker && !is_blank(row->blocker) && !lifted_by(row))
        report_error(row_place(row, "blocker"), "blocked",
            "%s is still blocked: %s\nOnce that is answered, say how under 'lifted:' in the row",
            row->id, trim(row->blocker));
    else
        evidence_permits_retiring(model_of_evidence(project), row);
}

/* The rehearsal's project with the new status tangled in; `paths` gains the files that changed. */
static Project *rehearse(const Checkout *checkout, RowSet rows, const Move *move, Strings *paths)
{
    EACH (row, rows) {
        PUSH(*paths, (*row)->document->path);
        if (!rewrite_status(*row, path_join(checkout->rehearsal, LAST(*paths)), move->status,
                STRINGS("blocker", "lifted")))
            return NULL;
    }
    Project *copy = project_load(checkout->rehearsal);
    const Tangle *shipped = copy && !copy->broken ? tangle_rows(copy, rows_in_force(copy)) : NULL;
    if (!shipped)
        return NULL;
    Outdated outdated = tangle_outdated(shipped);
    strings_append(paths, outdated.written);
    strings_append(paths, outdated.removed);
    return tangle_project(copy, false) ? copy : NULL;
}

/* The lines that speak of failure, each with the three after it; or if none does, the last few. */
static const char *excerpt(const Process *step)
{
    Strings lines = split_lines(format("%s%s", buffer_text(&step->out), buffer_text(&step->err)));
    Strings telling = {0};
    for (size_t i = 0, until = 0; i < lines.count && telling.count < 60; i++) {
        until = strcasestr(lines.at[i], "fail") || strcasestr(lines.at[i], "error") ? i + 4 : until;
        if (i < until)
            PUSH(telling, lines.at[i]);
    }
    Buffer text = {0};
    EACH (line, telling.count ? telling : strings_after(lines, MAX(lines.count, 20) - 20))
        buffer_printf(&text, "\n    %.400s", *line);
    return buffer_text(&text);
}

static Strings proof_environment(const Checkout *checkout, Strings paths)
{
    Process staged = git_command(checkout->root,
        STRINGS("diff", "--cached", "--name-only", "--no-renames", "--relative", "-z"));
    Strings environment = rehearsal_environment();
    Strings changed = process_require(&staged) ? split_zeros(staged.out) : (Strings){0};
    strings_append(&changed, paths);
    PUSH(environment, format("PLUMBLINE_CHANGED=%s", join(changed, "\n")));
    PUSH(environment, format("PLUMBLINE=%s", real_path("/proc/self/exe")));
    return environment;
}

static bool run_step(const Project *copy, const Move *move, Stage stage, Strings environment)
{
    const Strings command = stage == STAGE_BUILD ? setting_words(copy, "build", "make")
                                                 : setting_words(copy, "test", "make test");
    if (!command.count || checkout_interrupted())
        return !checkout_interrupted();
    announce(move, stage,
        format("%s the copy: %s", stage == STAGE_BUILD ? "building" : "testing", join(command, " ")));
    Process step = {.arguments = command, .folder = copy->root, .environment = environment};
    step.time_limit = 24 * 3600;
    step.show_output = isatty(STDERR_FILENO);
    if (process_run(&step) || checkout_interrupted())
        return !checkout_interrupted();
    if (step.start_error)
        return report_failure(NOWHERE, "tool", "%s", process_outcome(&step));
    return report_error(NOWHERE, "unproven", "'%s' fails with the new status%s", join(command, " "),
        excerpt(&step));
}

static Strings ids_of(RowSet rows)
{
    Strings ids = {0};
    EACH (row, rows)
        PUSH(ids, (*row)->id);
    return ids;
}

static bool pins_hold(const Checkout *checkout, Project *copy, RowSet rows, const Move *move)
{
    RowSet pinned = {0};
    EACH (row, rows)
        if (row_has_mutant(*row))
            PUSH(pinned, project_row(copy, (*row)->id));
    announce(move, STAGE_PINS,
        pinned.count ? format("sabotage: running each pin %zu time%s on retail and on its mutant",
                           move->pin_runs, plural(move->pin_runs))
                     : "no pin to run: nothing observable changes");
    Builder *builder = pinned.count ? builder_open(copy) : NULL;
    if (builder) {
        builder->lender = path_join(checkout->root, "build/cache/mutants");
        sabotage_rows(builder, pinned, move->pin_runs);
        builder_close(builder);
    }
    return !error_count();
}

static bool prove(const Checkout *checkout, Project *copy, RowSet rows, const Move *move,
    Strings paths)
{
    const Strings environment = proof_environment(checkout, paths);
    return run_step(copy, move, STAGE_BUILD, environment) && pins_hold(checkout, copy, rows, move) &&
        (!move->runs_tests || run_step(copy, move, STAGE_TESTS, environment));
}

static const char *subject(RowSet rows, const Move *move)
{
    const char *plain = format("%s %s", move->verb, join(ids_of(rows), ", "));
    const char *titled = rows.count == 1 ? format("%s: %s", plain, rows.at[0]->title) : NULL;
    return titled && strlen(titled) <= 72 && !strchr(titled, '\n') ? titled : plain;
}

static void add_fact(Buffer *text, const char *label, const char *fact)
{
    if (fact && !is_blank(fact))
        buffer_printf(text, "  %s: %s\n", label, join(split_words(fact), " "));
}

static void describe_row(Buffer *text, const Row *row)
{
    buffer_printf(text, "\n%s: %s\n", row->id, row->title);
    EACH (citation, row->retail)
        add_fact(text, "Retail", *citation);
    add_fact(text, "Evidence", join(row->evidence, ", "));
    add_fact(text, "Pin", row->pin ? row->pin : "none; the row has no observable effect");
    add_fact(text, "Blocker", row->blocker);
    add_fact(text, "Lifted", lifted_by(row));
}

static const char *commit_message(const Project *project, RowSet rows, const Move *move,
    const char *remark)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n\n%s\n", subject(rows, move),
        remark ? remark : format("The shipped core %s here.", move->meaning));
    bool pinned = false;
    EACH (row, rows) {
        describe_row(&text, *row);
        pinned |= row_has_mutant(*row);
    }
    buffer_add(&text, "\nIn a clean copy:\n");
    add_fact(&text, "Built", join(setting_words(project, "build", "make"), " "));
    if (move->runs_tests)
        add_fact(&text, "Tested", join(setting_words(project, "test", "make test"), " "));
    if (pinned)
        add_fact(&text, "Pins",
            format("pass on retail and fail by assertion on the mutant, %zu of %zu run%s",
                move->pin_runs, move->pin_runs, plural(move->pin_runs)));
    return text.data;
}

static int change_status(const Invocation *invocation)
{
    const Move *move = equal(invocation->command->name, "retire") ? &retiring : &reopening;
    if (!invocation->operands.count)
        return misuse(invocation, "name at least one row");
    const bool dry = option_given(invocation, "dry-run");
    const char *root = project_find();
    Project *project = root && (dry || checkout_lock(root)) ? project_open() : NULL;
    if (!project)
        return STATUS_FINDINGS;
    RowSet rows = rows_named(project, invocation->operands);
    EACH (row, rows)
        check_movable(project, *row, move);
    Checkout *checkout = checkout_open(project->root, option_given(invocation, "staged"));
    if (!checkout || error_count())
        return STATUS_FINDINGS;
    Strings paths = {0};
    if (!dry)
        announce(move, STAGE_COPY, "tangling a clean copy with the new status");
    Project *copy = checkout_rehearse(checkout) ? rehearse(checkout, rows, move, &paths) : NULL;
    const char *diff = copy ? checkout_record(checkout, paths) : NULL, *commit = NULL;
    if (diff && !dry && prove(checkout, copy, rows, move, paths)) {
        announce(move, STAGE_COMMIT, "committing");
        commit = checkout_commit(checkout, paths,
            commit_message(project, rows, move, option_value(invocation, "message", NULL)));
    }
    bool done = commit || (diff && dry);
    if (done && invocation->json)
        print_json(json_pack("{so ss so so so}", "rows", tree_strings(ids_of(rows)), "status",
            row_status_name(move->status), "commit", tree_string(commit), "files", tree_strings(paths),
            "diff", tree_string(diff)));
    else if (done)
        fputs(printable(dry ? diff : format("[%s] %s\n", commit, subject(rows, move))), stdout);
    if (!done && !checkout->left_changed)
        report_note(NOWHERE, "%snothing was changed", checkout_interrupted() ? "interrupted; " : "");
    checkout_close(checkout);
    return done ? STATUS_OK : STATUS_FINDINGS;
}

static const Option options[] = {
    {"dry-run", NULL, "show the diff; build and change nothing"},
    {"staged", NULL, "take staged changes into the commit"},
    {"message", "TEXT", "say why, in the commit's first paragraph"},
    {0}};

const Command retire_command = {
    .name = "retire",
    .operands = "ID...",
    .summary = "take rows out of the shipped build, with proof, in one commit",
    .details = "In a clean copy: sets the status, tangles, builds, runs each pin ten times on retail\n"
               "and on its mutant, and runs the tests. Only then is the checkout changed. A withheld\n"
               "row must first have its blocker answered, under 'lifted:', or removed.",
    .options = options,
    .run = change_status};

const Command reopen_command = {
    .name = "reopen",
    .operands = "ID...",
    .summary = "make retired rows active again, in one commit",
    .details = "In a clean copy: sets the status, tangles, builds and runs the sabotage. Only then is\n"
               "the checkout changed.",
    .options = options,
    .run = change_status};
