/* Generated from spec/compiler/check/94-coverage.nw; edit that file, not this one. */
#include "check/coverage.h"
#include "index/index.h"
#include "site/site.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_chosen(const json_t *branch, Strings paths)
{
    bool chosen = paths.count == 0;
    EACH (path, paths) {
        chosen = chosen || starts_with(member_text(branch, "file"), *path) ||
            starts_with(member_text(branch, "source"), *path);
    }
    return chosen;
}

/* The outcomes of the branch at this position that some test takes. */
static int outcomes_taken(const json_t *coverage, size_t position)
{
    int taken = 0;
    EACH_MEMBER (test, coverage, "tests") {
        const json_t *digits = json_object_get(test, "taken");
        taken |= position < json_string_length(digits) ? json_string_value(digits)[position] : 0;
    }
    return taken & (TAKEN_FALSE | TAKEN_TRUE);
}

/* {outcomes, taken, untaken: [{id, file, line, function, branch, never}]} for the chosen branches. */
static json_t *gaps_of(const json_t *index, const json_t *coverage, Strings paths)
{
    int outcomes = 0, missed = 0;
    json_t *untaken = json_array();
    EACH_MEMBER (branch, index, "branches") {
        if (!is_chosen(branch, paths))
            continue;
        const int possible =
            member_int(branch, "outcomes") == 2 ? TAKEN_FALSE | TAKEN_TRUE : TAKEN_TRUE;
        const int lacking = possible & ~outcomes_taken(coverage, branch_at);
        outcomes += member_int(branch, "outcomes");
        missed += !!(lacking & TAKEN_FALSE) + !!(lacking & TAKEN_TRUE);
        if (lacking)
            json_array_append_new(untaken,
                json_pack("{s:s, s:s, s:i, s:s, s:s, s:s}", "id", member_text(branch, "id"),
                    "file", member_text(branch, "file"), "line", member_int(branch, "line"),
                    "function",
                    member_text(branch, "function"),
                    "branch", label_of_branch(branch), "never",
                    lacking == possible ? "reached" : lacking == TAKEN_TRUE ? "true"
                                                                            : "false"));
    }
    return json_pack("{s:i, s:i, s:o}", "outcomes", outcomes, "taken", outcomes - missed, "untaken",
        untaken);
}

static int report_gaps(const Invocation *invocation, const json_t *gaps, double minimum)
{
    const int outcomes = member_int(gaps, "outcomes"), taken = member_int(gaps, "taken");
    if (outcomes == 0 && invocation->operands.count > 0)
        return misuse(invocation, "no branch is in a file whose path starts with '%s'",
            invocation->operands.at[0]);
    const int tenths = outcomes > 0 ? (int)(1000.0 * taken / outcomes) : 1000;
    EACH_MEMBER (gap, invocation->json || option_given(invocation, "brief") ? NULL : gaps,
        "untaken") {
        printf("%s:%d: never %s: %s in %s\n", printable(member_text(gap, "file")),
            member_int(gap, "line"),
            member_text(gap, "never"), printable(member_text(gap, "branch")),
            member_text(gap, "function"));
    }
    if (invocation->json)
        print_json(gaps);
    else
        printf("%d of %d branch outcomes taken (%d.%d%%)\n", taken, outcomes, tenths / 10,
            tenths % 10);
    if (100.0 * taken < minimum * outcomes)
        report_error(NOWHERE, "coverage", "the tests take under %g%% of the branch outcomes",
            minimum);
    return exit_status();
}

static int run_coverage(const Invocation *invocation)
{
    if (option_given(invocation, "recorder"))
        return write_text(option_value(invocation, "recorder", ""), coverage_recorder())
            ? STATUS_OK
            : STATUS_FAILURE;
    char *end = NULL;
    const double minimum = strtod(option_value(invocation, "minimum", "0"), &end);
    if (*end || !(minimum >= 0 && minimum <= 100))
        return misuse(invocation, "--minimum takes a percentage, from 0 to 100");
    Project *project = project_open();
    const Tangle *tangle = project ? tangle_rows(project, (RowSet){0}) : NULL;
    const json_t *index = tangle ? index_read(tangle) : NULL;
    if (!index || (option_given(invocation, "measure") && !coverage_measure(tangle, index)))
        return STATUS_FINDINGS;
    const json_t *coverage = coverage_read(tangle);
    if (!coverage) {
        report_failure(NOWHERE, "coverage",
            "the code and the tests have not been measured as they now stand; run `make coverage`");
        return STATUS_FAILURE;
    }
    return report_gaps(invocation, gaps_of(index, coverage, invocation->operands), minimum);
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
