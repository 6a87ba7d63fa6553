/* Generated from spec/compiler/check/40-check.nw; edit that file, not this one. */
#include "check/check.h"

#include "base/base.h"
#include "check/row_citations.h"
#include "index/evidence.h"
#include "index/index.h"
#include "index/judge.h"
#include "index/survey.h"
#include "tangle/tangle.h"

#include <stdio.h>

static void require_gated_files(const Tangle *pure)
{
    const Yaml *settings = pure->project->settings;
    EACH (output, pure->outputs)
        if (is_gated(pure->project, output->path))
            return;
    report_error(yaml_place(settings, yaml_get(settings, "gated")), "settings",
        "there is nothing to check: 'gated' must name a folder that C is tangled into");
}

static bool is_among(const Diagnostic *finding, Diagnostics earlier)
{
    EACH (other, earlier)
        if (equal(other->place.file, finding->place.file) &&
            other->place.line == finding->place.line && equal(other->rule, finding->rule))
            return true;
    return false;
}

static void check_changed_files(Project *project, RowSet rows)
{
    const Tangle *tangle = rows.count ? tangle_rows(project, rows) : NULL;
    if (!tangle)
        return;
    Diagnostics findings = {0};
    Diagnostics *before = divert_diagnostics(&findings);
    index_check_changed_files(tangle);
    divert_diagnostics(before);
    const Diagnostics earlier = before ? *before : reported_diagnostics();
    EACH (finding, findings)
        if (!is_among(finding, earlier))
            report(*finding);
}

json_t *check_project(Project *project, RowSet chosen)
{
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    if (!pure)
        return NULL;
    require_gated_files(pure);
    rows_check(project);
    json_t *index = index_build(pure);
    if (tree_flag(index, "complete")) {
        evidence_check(project, index);
        check_row_citations(project, index);
        check_changed_files(project, rows_in_force(project));
        check_changed_files(project, chosen);
    }
    return index;
}

static void print_counts(const json_t *counts)
{
    printf("%u (%u cited, %u set aside, %u open)\n", tree_number(counts, "total"),
        tree_number(counts, "cited"), tree_number(counts, "aside"), tree_number(counts, "open"));
}

static void print_account(const json_t *totals, const char *what)
{
    if (!tree_number(json_object_get(totals, what), "total"))
        return;
    printf("%s in scope: ", what);
    print_counts(json_object_get(totals, what));
    json_t *scopes = json_object_get(totals, "scopes"), *tally;
    const char *scope;
    if (json_object_size(scopes) > 1)
        json_object_foreach (scopes, scope, tally) {
            printf("  %s: ", scope);
            print_counts(json_object_get(tally, what));
        }
}

static void print_totals(const json_t *totals)
{
    const Strings grades = split_words(GRADES);
    const json_t *lines = json_object_get(totals, "lines");
    printf("branches: %u\n", tree_number(totals, "branches"));
    EACH (grade, grades)
        printf("  %-12s %5u\n", *grade, tree_number(json_object_get(totals, "grades"), *grade));
    print_account(totals, "functions");
    print_account(totals, "decisions");
    if (tree_number(lines, "on_decision"))
        printf("lines cited: %u (%u on a decision)\n", tree_number(lines, "total"),
            tree_number(lines, "on_decision"));
}

static int run_check(const Invocation *invocation)
{
    RowSet chosen = {0};
    Project *project = project_open();
    if (!project || !select_rows(project, option_values(invocation, "with"), &chosen))
        return exit_status();
    json_t *index = check_project(project, chosen);
    if (index && invocation->json)
        print_json(tree_set(index, "diagnostics", diagnostics_json(reported_diagnostics())));
    else if (tree_flag(index, "complete"))
        print_totals(json_object_get(index, "totals"));
    return exit_status();
}

const Command check_command = {
    .name = "check",
    .summary = "check that every branch cites the original, and that all of it is accounted for",
    .details =
        "Reports each fault at its line in the documents, and prints the count for each grade\n"
        "of citation. With --format json it prints the whole index.",
    .options =
        (const Option[]){
            {"with", "ROW", "also compile and check retail plus this row, or a port's rows"}, {0}},
    .run = run_check,
};
