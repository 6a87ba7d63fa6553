/* Generated from spec/compiler/review/60-review-command.nw; edit that file, not this one. */
#include "base/base.h"
#include "index/survey.h"
#include "review/pairing.h"
#include "review/review_formats.h"
#include "review/review_functions.h"

static bool is_reported_as_uncited(const Review *review, const Diagnostic *finding)
{
    EACH (item, review->items)
        if (item->kind == BRANCH_UNCITED && equal(finding->rule, "uncited-branch") &&
            equal(item->place.file, finding->place.file) && item->place.line == finding->place.line)
            return true;
    return false;
}

static void review_findings(Review *review)
{
    Strings before = {0}, after = {0};
    EACH (finding, review->base.findings)
        PUSH(before, review->head.model->complete ? finding->message : NULL);
    EACH (finding, review->head.findings)
        PUSH(after, finding->message);
    const Pairing pairing = pairing_start(before.count, after.count);
    pair_by_key(pairing, before, after);
    EACH (finding, review->head.findings) {
        const bool is_new = pairing.of_new[finding - review->head.findings.at] == UNPAIRED;
        if (is_new && equal(finding->rule, "broken-row"))
            review_add(review,
                (Item){.kind = ROW_BROKEN, .place = finding->place, .message = finding->message});
        else if (is_new && finding->severity >= SEVERITY_ERROR &&
            !is_reported_as_uncited(review, finding))
            review_add(review,
                (Item){.kind = CHECK_FAILED,
                    .place = finding->place,
                    .message = format("%s [%s]", finding->message, finding->rule)});
    }
}

static void choose_what_blocks(Review *review)
{
    const Strings before = revision_setting(&review->base, "review.block");
    const Strings after = revision_setting(&review->head, "review.block");
    Strings names = {0};
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        const char *name = item_kinds[kind].name;
        review->blocks[kind] = item_kinds[kind].blocks || strings_contain(before, name) ||
            strings_contain(after, name);
        PUSH(names, name);
    }
    EACH (name, after)
        if (!strings_contain(names, *name))
            report_failure(in_file(SETTINGS_FILE), "settings",
                "review.block lists '%s', which is no kind of change%s", *name,
                did_you_mean(*name, names));
}

static int compare_items(const void *left, const void *right)
{
    const Item *a = left, *b = right;
    const int files =
        strcmp(a->place.file ? a->place.file : "", b->place.file ? b->place.file : "");
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (files != 0 || a->place.line != b->place.line)
        return files != 0 ? files : a->place.line - b->place.line;
    return a->order < b->order ? -1 : 1;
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
        pair_functions(review);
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
    const Strings operands = invocation->operands;
    if (operands.count < 1 || operands.count > 2)
        return misuse(invocation,
            "name the revision to compare with, as in 'plumbline review main'");
    Review review = {.repository = repository_open(),
        .site = option_value(invocation, "site", NULL)};
    if (!review.repository ||
        !revisions_resolve(review.repository, operands.at[0],
            operands.count > 1 ? operands.at[1] : NULL, &review.base, &review.head))
        return STATUS_FAILURE;
    survey_borrow_cache(review.repository->root);
    const bool loaded = revision_load(review.repository, &review.base) &&
        revision_load(review.repository, &review.head);
    if (loaded && !review.head.has_spec)
        report_failure(NOWHERE, "revision", "%s has no %s, so there is nothing to review",
            review.head.label, SETTINGS_FILE);
    else if (loaded)
        compare(&review, option_given(invocation, "scenes"));
    revision_discard(&review.base);
    revision_discard(&review.head);
    if (exit_status() == STATUS_FAILURE)
        return STATUS_FAILURE;
    if (equal(invocation->format, "text"))
        review.decompile = decompile_open(project_settings(review.repository->root),
            option_value(invocation, "decompile", NULL));
    review_print(&review, invocation->format);
    return blocking_count(&review) ? STATUS_FINDINGS : STATUS_OK;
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
