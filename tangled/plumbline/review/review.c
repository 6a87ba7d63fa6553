/* Generated from spec/compiler/review/42-review.nw; edit that file, not this one. */
#include "review/review.h"

#include "base/base.h"
#include "index/survey.h"
#include "tangle/tangle.h"

#include <string.h>

const KindInfo item_kinds[KIND_COUNT] = {
    [CONDITION_CHANGED] = {"condition-changed",
        "Conditions changed under the same citation", false},
    [STATEMENT_CHANGED] = {"statement-changed", "Statements changed in cited code", false},
    [CONSTANT_CHANGED] = {"constant-changed", "Constants and types changed under cited code",
        false},
    [BRANCH_UNCITED] = {"branch-uncited", "Branches left uncited", true},
    [CHECK_FAILED] = {"check-failed", "New errors from the check", true},
    [CITATION_REMOVED] = {"citation-removed", "Citations removed", false},
    [CITATION_REPOINTED] = {"citation-repointed", "Citations re-pointed", false},
    [CITATION_LOWERED] = {"citation-lowered", "Citations lowered in grade", false},
    [HOST_ADDED] = {"host-added", "Code newly marked as host code", false},
    [ASIDE_ADDED] = {"aside-added", "Newly set aside", false},
    [CITATION_ADDED] = {"citation-added", "Citations added", false},
    [CITATION_RAISED] = {"citation-raised", "Citations raised in grade", false},
    [STATUS_FLIPPED] = {"status-flipped", "Statuses flipped by hand", true},
    [PIN_REMOVED] = {"pin-removed", "Pins removed", true},
    [PIN_WEAKENED] = {"pin-weakened", "Pins that lost or altered an assertion", false},
    [PIN_CHANGED] = {"pin-changed", "Pins whose situation changed", false},
    [RESULTS_EDITED] = {"results-edited", "Recorded results edited", false},
    [TABLE_CHANGED] = {"table-changed", "Facts changed in the tables", false},
    [SETTINGS_CHANGED] = {"settings-changed", "Settings of the check changed", false},
    [ROW_REMOVED_ITEM] = {"row-removed", "Rows removed", false},
    [ROW_REOPENED_ITEM] = {"row-reopened", "Rows reopened", false},
    [ROW_FILED_ITEM] = {"row-filed", "Rows filed", false},
    [ROW_CHANGED_ITEM] = {"row-changed", "Rows changed", false},
    [ROW_RETIRED_ITEM] = {"row-retired", "Rows retired", false},
    [STEPS_CHANGED] = {"steps-changed", "Steps of the scenes that changed", false},
    [CLAIM_CHANGED] = {"claim-changed", "Claims whose standing changed", false},
    [BYTES_CHANGED] = {"bytes-changed", "Byte pins changed or removed", false},
    [GUARD_REMOVED] = {"guard-removed", "Guards removed or loosened", false},
    [GUARD_TOUCHED] = {"guard-touched", "Guards on the code that was touched", false},
};

void review_add(Review *review, Item item)
{
    item.order = review->items.count;
    PUSH(review->items, item);
}

json_t *old_list(const Review *review, const char *name)
{
    return json_object_get(review->base.index, name);
}

json_t *new_list(const Review *review, const char *name)
{
    return json_object_get(review->head.index, name);
}

static const json_t *nearest_tag(const Review *review, const json_t *function)
{
    LIST(const json_t *) queue = {0};
    Map seen = {0};
    PUSH(queue, function);
    for (size_t i = 0; i < queue.count && !tree_text(function, "host"); i++) {
        if (tree_count(queue.at[i], "retail"))
            return json_array_get(json_object_get(queue.at[i], "retail"), 0);
        TREE_EACH (caller, new_list(review, "functions"))
            if (!map_get(&seen, tree_text(caller, "name")) &&
                tree_find(json_object_get(caller, "calls"), "name",
                    tree_text(queue.at[i], "name"))) {
                map_put(&seen, tree_text(caller, "name"), caller);
                PUSH(queue, caller);
            }
    }
    return NULL;
}

Item item_in_function(const Review *review, const json_t *function, Place place)
{
    const json_t *tag = nearest_tag(review, function);
    return (Item){.place = place,
        .function = tree_text(function, "name"),
        .retail = tree_text(tag, "name"),
        .address = tree_text(tag, "address"),
        .anchor = tree_is(function, "file", place.file)
            ? format("c.%s", tree_text(function, "name"))
            : NULL};
}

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
    json_t *known = json_object();
    EACH (finding, review->base.findings)
        tree_set(known, finding->message, json_integer(tree_number(known, finding->message) + 1));
    EACH (finding, review->head.findings) {
        const unsigned excused = review->head.index ? tree_number(known, finding->message) : 0;
        if (excused)
            tree_set(known, finding->message, json_integer(excused - 1));
        else if (finding->severity >= SEVERITY_ERROR && !is_reported_as_uncited(review, finding))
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

size_t blocking_count(const Review *review)
{
    size_t count = 0;
    EACH (item, review->items)
        count += review->blocks[item->kind];
    return count;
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
    if (!review->head.index)
        PUSH(review->notes,
            format("Nothing is compared until %s tangles and compiles.", review->head.label));
    else if (!review->base.index)
        PUSH(review->notes,
            format("The base, %s, %s, so everything counts as new.", review->base.label,
                review->base.has_spec ? "does not tangle and compile"
                                      : "is from before the specification existed"));
    if (review->head.index) {
        pair_functions(review);
        review_citations(review);
        review_statements(review);
        review_constants(review);
        review_rows(review);
        review_data(review);
        review_evidence(review);
    }
    if (run_scenes && review->head.index && review->base.index)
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
            {"site", "URL", "where the site is published, for the links"}, {0}},
    .formats = "text markdown github sarif json",
    .run = run_review,
};
