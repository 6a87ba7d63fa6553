/* Generated from spec/compiler/review/60-review-command.nw; edit that file, not this one. */
#include "index/survey.h"
#include "review/review_formats.h"

static bool is_reported_as_uncited(const Review *review, const Diagnostic *finding)
{
    EACH (item, review->items)
        if (equal(item->kind->name, "branch-uncited") && equal(finding->rule, "uncited-branch") &&
            equal(item->place.file, finding->place.file) && item->place.line == finding->place.line)
            return true;
    return false;
}

static void review_findings(Review *review)
{
    Candidates before = {0}, after = {0};
    EACH (finding, review->head.model->complete ? review->base.findings : (Diagnostics){0})
        PUSH(before, (Candidate){.thing = finding, .keys = STRINGS(finding->message)});
    EACH (finding, review->head.findings)
        PUSH(after, (Candidate){.thing = finding, .keys = STRINGS(finding->message)});
    EACH (couple, pair_by_keys(before, after)) {
        const Diagnostic *new = couple->new;
        if (couple->old)
            continue;
        if (equal(new->rule, "broken-row"))
            review_add(review, "row-broken", (Item){.place = new->place}, NULL, NULL, "%s",
                new->message);
        else if (new->severity >= SEVERITY_ERROR && !is_reported_as_uncited(review, new))
            review_add(review, "check-failed", (Item){.place = new->place}, NULL, NULL, "%s [%s]",
                new->message, new->rule);
    }
}

static void choose_what_blocks(Review *review)
{
    Strings names = {0};
    for (const ItemKind *kind = item_kinds; kind->name; kind++)
        PUSH(names, kind->name);
    review->blocking_kinds = revision_setting(&review->head, "review.block");
    EACH (name, review->blocking_kinds)
        if (!strings_contain(names, *name))
            report_failure(in_file(SETTINGS_FILE), "settings",
                "review.block lists '%s', which is no kind of change%s", *name,
                did_you_mean(*name, names));
    strings_append(&review->blocking_kinds, revision_setting(&review->base, "review.block"));
}

static int compare_items(const void *left, const void *right)
{
    const Item *a = left, *b = right;
    const int files = g_strcmp0(a->place.file, b->place.file);
    if (a->kind != b->kind)
        return ORDER(a->kind, b->kind);
    if (files != 0 || a->place.line != b->place.line)
        return files != 0 ? files : a->place.line - b->place.line;
    return ORDER(a->order, b->order);
}

static void compare(Review *review, bool run_scenes)
{
    choose_what_blocks(review);
    if (!review->head.model->complete)
        PUSH(review->notes,
            format("Nothing is compared until %s tangles and compiles.", review->head.label));
    else if (!review->base.model->complete)
        PUSH(review->notes,
            format("The base, %s, %s, so everything counts as new.", review->base.label,
                review->base.has_spec ? "does not tangle and compile"
                                      : "is from before the specification existed"));
    if (review->head.model->complete) {
        Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
        review->shipped = tangle_rows(review->head.project, rows_in_force(review->head.project));
        divert_diagnostics(before);
        review_functions(review);
        review_citations(review);
        review_excuses(review);
        review_statements(review);
        review_constants(review);
        review_generated(review);
        review_rows(review);
        review_tests(review);
        review_data(review);
        review_evidence(review);
    }
    if (run_scenes && review->head.model->complete && review->base.model->complete)
        review_steps(review);
    review_findings(review);
    SORT(review->items, compare_items);
}

static int run_review(const Invocation *invocation)
{
    if (invocation->operands.count < 1 || invocation->operands.count > 2)
        return misuse(invocation, "name the revision to compare with, as in 'plumbline review main'");
    const char *root = project_find();
    Process git = git_command(root, STRINGS("rev-parse", "--show-prefix"));
    if (root && !process_run(&git))
        report_failure(NOWHERE, "revision", "a review compares commits, and needs a git repository: %s",
            process_outcome(&git));
    Review review = {.prefix = trim(buffer_text(&git.out))};
    review.site = option_value(invocation, "site", NULL);
    if (error_count() || !revisions_resolve(root, invocation->operands, &review.base, &review.head))
        return STATUS_FAILURE;
    survey_borrow_cache(root);
    const char *folder = make_temporary_folder();
    const bool loaded = folder && revision_load(&review.base, path_join(folder, "base")) &&
        revision_load(&review.head, path_join(folder, "head"));
    if (loaded && !review.head.has_spec)
        report_failure(NOWHERE, "revision", "%s has no %s, so there is nothing to review",
            review.head.label, SETTINGS_FILE);
    else if (loaded)
        compare(&review, option_given(invocation, "scenes"));
    if (folder)
        remove_tree(folder);
    if (exit_status() == STATUS_FAILURE)
        return STATUS_FAILURE;
    if (equal(invocation->format, "text"))
        review.decompile =
            decompile_open(project_settings(root), option_value(invocation, "decompile", NULL));
    review_print(&review, invocation->format);
    return review.blocking ? STATUS_FINDINGS : STATUS_OK;
}

const Command review_command = {
    .name = "review",
    .operands = "BASE [HEAD]",
    .summary = "report what a change does to the citations, the register and the evidence",
    .details =
        "Compares HEAD (by default the working tree) with its merge base with BASE. It runs no\n"
        "code of either unless you give --scenes. Exit status 1 means that something must\n"
        "block a merge.",
    .options =
        (const Option[]){
            {"scenes", NULL, "also build both revisions, run the scenes and report changed steps"},
            {"decompile", "FOLDER",
                "print the cited lines from your clone of the decompile ($PLUMBLINE_DECOMPILE)"},
            {"site", "URL", "where the site is published, for the links"}, {0}},
    .formats = "text markdown github sarif json",
    .run = run_review,
};
