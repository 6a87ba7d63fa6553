/* Generated from spec/compiler/check/10-check.nw; edit that file, not this one. */
#include "check/check.h"

#include "check/row_builds.h"
#include "index/evidence.h"
#include "index/index.h"
#include "index/model_json.h"
#include "index/survey.h"

static void require_gated_files(const Tangle *pure)
{
    const Yaml *settings = pure->project->settings;
    EACH (output, pure->outputs)
        if (is_gated(pure->project, output->path))
            return;
    report_error(yaml_place(settings, yaml_get(settings, "gated")), "settings",
        "there is nothing to check: 'gated' must name a folder that C is tangled into");
}

static void refuse_if_code(const Project *project, const char *path, const char *text, Place place)
{
    static const char endings[] = "cpp cc cxx c++ hpp hh hxx h++ inl ipp tpp ixx cppm cu m mm cs fs vb "
                                  "rs go java kt scala swift zig d nim pas py js mjs ts lua rb asm s";
    const char *dot = strrchr(path_name(path), '.');
    const bool is_code =
        dot && (equal(dot, ".C") || strings_contain(split_words(endings), lower_case(dot + 1)));
    if (!is_gated(project, path) && (is_code || regex_matches(text, "(//|/\\*|#|--) *retail: .*@0x")))
        report_error(place, "unchecked-language",
            "%s is gated, but is in a language that cannot be checked: only C can (.c, .h, .inc)", path);
}

static void refuse_other_languages(const Tangle *pure)
{
    const Project *project = pure->project;
    EACH (output, pure->outputs)
        if (is_in_gated_folder(project, output->path))
            refuse_if_code(project, output->path, output->text,
                block_place(output->root->blocks.at[0]));
    EACH (folder, yaml_list(project->settings, "gated"))
        if (!is_generated_folder(pure, *folder))
            EACH (name, list_files(project_path(project, *folder), "")) {
                const char *path = path_join(*folder, *name);
                refuse_if_code(project, path, "", in_file(path));
            }
}

static void check_instruction_boundaries(const Model *model)
{
    EACH (citation, model_cited_instructions(model)) {
        const BytePin *pin = NULL;
        const Instruction *quoted = pinned_instruction(model, (*citation)->address, &pin);
        if (quoted && quoted->address != (*citation)->address)
            report_error((*citation)->place, "instruction-boundary",
                "%s is inside the instruction at %s (%s), as the pin '%s' shows",
                address_text((*citation)->address), address_text(quoted->address), quoted->text,
                pin->block.id);
    }
}

static bool is_among(const Diagnostic *finding, Diagnostics earlier)
{
    EACH (other, earlier)
        if (equal(other->place.file, finding->place.file) &&
            other->place.line == finding->place.line && equal(other->rule, finding->rule))
            return true;
    return false;
}

static void check_changed_files(Project *project, const Model *pure, RowSet rows)
{
    const Tangle *tangle = rows.count ? tangle_rows(project, rows) : NULL;
    if (!tangle)
        return;
    Diagnostics findings = {0}, *before = divert_diagnostics(&findings);
    model_check_changed_files(pure, tangle);
    divert_diagnostics(before);
    const Diagnostics earlier = before ? *before : reported_diagnostics();
    EACH (finding, findings)
        if (!is_among(finding, earlier))
            report(*finding);
}

const Model *check_project(Project *project, RowSet chosen)
{
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    if (!pure)
        return NULL;
    require_gated_files(pure);
    refuse_other_languages(pure);
    rows_check(project);
    check_templates(project);
    const Model *model = model_build(pure);
    if (model->complete) {
        check_instruction_boundaries(model);
        check_guard_rules(model);
        check_row_citations(model);
        check_row_builds(project, model);
        check_changed_files(project, model, rows_in_force(project));
        check_changed_files(project, model, chosen);
    }
    return model;
}

static void print_counts(const char *label, const unsigned counts[ACCOUNT_COUNT])
{
    printf("%s: %u (%u cited, %u set aside, %u open)\n", label, accounts_total(counts),
        counts[ACCOUNT_CITED], counts[ACCOUNT_ASIDE], counts[ACCOUNT_OPEN]);
}

static void print_accounts(const Totals *totals, bool of_decisions)
{
    const unsigned *all = of_decisions ? totals->all.decisions : totals->all.functions;
    if (!accounts_total(all))
        return;
    print_counts(of_decisions ? "decisions in scope" : "functions in scope", all);
    EACH (scope, totals->scopes)
        if (totals->scopes.count > 1)
            print_counts(format("  %s", scope->scope), of_decisions ? scope->decisions : scope->functions);
}

static void print_totals(const Model *model)
{
    const Totals *totals = &model->totals;
    printf("branches: %zu\n", model->branches.count);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        printf("  %-12s %5u\n", grade_names[grade], totals->grades[grade]);
    print_accounts(totals, false);
    print_accounts(totals, true);
    if (totals->lines_on_decisions)
        printf("lines cited: %u (%u on a decision)\n", totals->lines, totals->lines_on_decisions);
}

static int run_check(const Invocation *invocation)
{
    RowSet chosen = {0};
    Project *project = project_open();
    if (!project || !select_rows(project, option_values(invocation, "with"), &chosen))
        return exit_status();
    const Model *model = check_project(project, chosen);
    if (model && invocation->json)
        print_result(model_json(model));
    else if (model && model->complete)
        print_totals(model);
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
