/* Generated from spec/compiler/check/32-coverage-command.nw; edit that file, not this one. */
#include "check/coverage.h"
#include "index/index.h"

typedef struct {
    const Branch *branch;
    const char *never; /* true, false or reached */
} Gap;

typedef struct {
    LIST(Gap) list;
    unsigned outcomes, taken; /* of all the chosen branches */
} Gaps;

static Gaps find_gaps(const Model *model, const Coverage *coverage, Strings paths)
{
    Gaps gaps = {0};
    EACH (branch, model->branches) {
        bool chosen = paths.count == 0;
        EACH (path, paths)
            chosen = chosen || starts_with((*branch)->place.file, *path) ||
                starts_with((*branch)->function->source->path, *path);
        if (!chosen)
            continue;
        const bool lacks_true = coverage_lacks(coverage, *branch, true);
        const char *lacking = lacks_true ? "true" : "false";
        const unsigned taken =
            (*branch)->outcomes - lacks_true - coverage_lacks(coverage, *branch, false);
        gaps.outcomes += (*branch)->outcomes;
        gaps.taken += taken;
        if (taken < (*branch)->outcomes)
            PUSH(gaps.list, (Gap){*branch, taken ? lacking : "reached"});
    }
    return gaps;
}

static void print_gaps(const Invocation *invocation, Gaps gaps)
{
    json_t *json = json_pack("{si si s[]}", "outcomes", gaps.outcomes, "taken", gaps.taken, "untaken");
    EACH (gap, gaps.list) {
        const Branch *branch = gap->branch;
        if (invocation->json)
            tree_add(json, "untaken",
                json_pack("{ss ss si ss ss ss}", "id", branch->id, "file", branch->place.file,
                    "line", branch->place.line, "function", branch->function->name,
                    "branch", branch_label(branch), "never", gap->never));
        else if (!option_given(invocation, "brief"))
            printf("%s:%d: never %s: %s in %s\n", printable(branch->place.file), branch->place.line,
                gap->never, printable(branch_label(branch)), branch->function->name);
    }
    const unsigned tenths = gaps.outcomes ? (unsigned)(1000.0 * gaps.taken / gaps.outcomes) : 1000;
    if (invocation->json)
        print_json(json);
    else
        printf("%u of %u branch outcomes taken (%u.%u%%)\n", gaps.taken, gaps.outcomes, tenths / 10,
            tenths % 10);
}

static int report_coverage(const Invocation *invocation, const Model *model, double minimum)
{
    if (!yaml_get(model->project->settings, "coverage") && option_given(invocation, "measure"))
        report_warning(in_file(SETTINGS_FILE), "coverage", "no programs are named under 'coverage'");
    if (option_given(invocation, "measure") && !coverage_measure(model))
        return STATUS_FINDINGS;
    const Coverage *coverage = coverage_read(model);
    if (!coverage) {
        report_failure(NOWHERE, "coverage",
            "the code and the tests have not been measured as they now stand; %s",
            yaml_get(model->project->settings, "coverage")
                ? "run `make coverage`"
                : "name the programs to run under 'coverage' in the settings, and give --measure");
        return STATUS_FAILURE;
    }
    const Gaps gaps = find_gaps(model, coverage, invocation->operands);
    if (gaps.outcomes == 0 && invocation->operands.count > 0)
        return misuse(invocation, "no branch is in a file whose path starts with '%s'",
            invocation->operands.at[0]);
    print_gaps(invocation, gaps);
    if (100.0 * gaps.taken < minimum * gaps.outcomes)
        report_error(NOWHERE, "coverage", "the tests take under %g%% of the branch outcomes", minimum);
    return exit_status();
}

static int run_coverage(const Invocation *invocation)
{
    const char *recorder = option_value(invocation, "recorder", NULL);
    if (recorder)
        return write_text(recorder, coverage_recorder) ? STATUS_OK : STATUS_FAILURE;
    char *end = NULL;
    const double minimum = strtod(option_value(invocation, "minimum", "0"), &end);
    if (*end || !(minimum >= 0 && minimum <= 100))
        return misuse(invocation, "--minimum takes a percentage, from 0 to 100");
    const Model *model = model_open(project_open());
    return model ? report_coverage(invocation, model, minimum) : STATUS_FINDINGS;
}

const Command coverage_command = {
    .name = "coverage",
    .operands = "[PATH...]",
    .summary = "list the branch outcomes that no test takes",
    .details = "A PATH keeps only the documents or generated files whose paths start with it.",
    .options = (const Option[]){
        {"measure", NULL, "first run the programs that the settings name, if they have changed"},
        {"brief", NULL, "print only the total"},
        {"minimum", "PERCENT", "fail if fewer outcomes are taken"},
        {"recorder", "FILE",
            "only write the C that those programs link beside the instrumented copy"},
        {0}},
    .run = run_coverage,
};
