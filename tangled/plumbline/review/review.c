/* Generated from spec/compiler/review/10-review.nw; edit that file, not this one. */
#include "review/review.h"

const KindInfo item_kinds[KIND_COUNT] = {
    [CONDITION_CHANGED] = {"condition-changed", "Conditions changed under the same citation", false},
    [STATEMENT_CHANGED] = {"statement-changed", "Statements changed in cited code", false},
    [CONSTANT_CHANGED] = {"constant-changed", "Constants and types changed under cited code", false},
    [PRAGMA_CHANGED] = {"pragma-changed", "Pragmas added or removed", false},
    [GENERATED_EDITED] = {"generated-edited", "Generated files that the documents do not give", true},
    [BRANCH_UNCITED] = {"branch-uncited", "Branches left uncited", true},
    [CHECK_FAILED] = {"check-failed", "New errors from the check", true},
    [CITATION_REMOVED] = {"citation-removed", "Citations removed", false},
    [CITATION_REPOINTED] = {"citation-repointed", "Citations re-pointed", false},
    [CITATION_LOWERED] = {"citation-lowered", "Citations lowered in grade", false},
    [VERDICT_FELL] = {"verdict-fell", "Citations that running bears out less", false},
    [HOST_ADDED] = {"host-added", "Code newly marked as host code", false},
    [ASIDE_ADDED] = {"aside-added", "Newly set aside", false},
    [CITATION_ADDED] = {"citation-added", "Citations added", false},
    [CITATION_RAISED] = {"citation-raised", "Citations raised in grade", false},
    [STATUS_FLIPPED] = {"status-flipped", "Statuses flipped by hand", true},
    [RETIRED_BY_HAND] = {"retired-by-hand", "Retirements without their proof", false},
    [ROW_BROKEN] = {"row-broken", "Rows that no longer compile", false},
    [PIN_REMOVED] = {"pin-removed", "Pins removed", true},
    [PIN_WEAKENED] = {"pin-weakened", "Pins that lost or altered an assertion", false},
    [PIN_CHANGED] = {"pin-changed", "Pins whose situation changed", false},
    [TEST_WEAKENED] = {"test-weakened", "Tests that lost or altered an assertion", false},
    [TEST_CHANGED] = {"test-changed", "Tests whose situation changed", false},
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
    [LOCALS_RENAMED] = {"locals-renamed", "Variables renamed", false},
};

void review_add(Review *review, Item item)
{
    item.order = review->items.count;
    PUSH(review->items, item);
}

size_t blocking_count(const Review *review)
{
    size_t count = 0;
    EACH (item, review->items)
        count += review->blocks[item->kind];
    return count;
}

const char *lines_or_null(Strings lines)
{
    return lines.count ? join(lines, "\n") : NULL;
}

Item item_in_row(const Review *review, ItemKind kind, const Row *row)
{
    const Yaml *front = row->document->front;
    const bool is_gone = row != project_row(review->head.project, row->id);
    const Citations cited = model_row(is_gone ? review->base.model : review->head.model, row)->retail;
    return (Item){.kind = kind,
        .place = yaml_place(front, yaml_get(front, "status")),
        .in_base = is_gone,
        .retail = cited.count ? cited.at[0]->symbol : NULL,
        .address = cited.count ? cited.at[0]->address : 0,
        .cited = cited};
}

static const Symbol *nearest_symbol(const Model *model, const Function *function)
{
    Map queue = {0};
    map_put(&queue, function->name, function);
    for (size_t i = 0; i < queue.entries.count && !function->host; i++) {
        const Function *next = queue.entries.at[i].value, *now = model_function(model, next->name);
        if (next->tags.count)
            return next->tags.at[0].symbol;
        for (size_t j = 0; now && j < now->callers.count; j++)
            if (!map_get(&queue, now->callers.at[j]->name))
                map_put(&queue, now->callers.at[j]->name, now->callers.at[j]);
    }
    return NULL;
}

Item item_in_function(const Review *review, ItemKind kind, const Function *function, Place place)
{
    return (Item){.kind = kind,
        .place = place,
        .function = function->name,
        .retail = nearest_symbol(review->head.model, function),
        .anchor = equal(function->place.file, place.file) ? format("c.%s", function->name) : NULL};
}
