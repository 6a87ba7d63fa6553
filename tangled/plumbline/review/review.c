/* Generated from spec/compiler/review/10-review.nw; edit that file, not this one. */
#include "review/review.h"

const ItemKind item_kinds[] = {
    {"condition-changed", "warning", "Conditions changed under the same citation"},
    {"statement-changed", "warning", "Statements changed in cited code"},
    {"constant-changed", "warning", "Constants and types changed under cited code"},
    {"pragma-changed", "warning", "Pragmas added or removed"},
    {"generated-edited", "error", "Generated files that the documents do not give"},
    {"branch-uncited", "error", "Branches left uncited"},
    {"check-failed", "error", "New errors from the check"},
    {"citation-removed", "warning", "Citations removed"},
    {"citation-repointed", "warning", "Citations re-pointed"},
    {"citation-lowered", "warning", "Citations lowered in grade"},
    {"verdict-fell", "warning", "Citations that running bears out less"},
    {"host-added", "warning", "Code newly marked as host code"},
    {"aside-added", "warning", "Newly set aside"},
    {"citation-added", "note", "Citations added"},
    {"citation-raised", "note", "Citations raised in grade"},
    {"status-flipped", "error", "Statuses flipped by hand"},
    {"retired-by-hand", "warning", "Retirements without their proof"},
    {"row-broken", "warning", "Rows that no longer compile"},
    {"pin-removed", "error", "Pins removed"},
    {"pin-weakened", "warning", "Pins that lost or altered an assertion"},
    {"pin-changed", "warning", "Pins whose situation changed"},
    {"test-weakened", "warning", "Tests that lost or altered an assertion"},
    {"test-changed", "warning", "Tests whose situation changed"},
    {"results-edited", "warning", "Recorded results edited"},
    {"table-changed", "warning", "Facts changed in the tables"},
    {"settings-changed", "warning", "Settings of the check changed"},
    {"row-removed", "warning", "Rows removed"},
    {"row-reopened", "warning", "Rows reopened"},
    {"row-filed", "warning", "Rows filed"},
    {"row-changed", "warning", "Rows changed"},
    {"row-retired", "note", "Rows retired"},
    {"steps-changed", "warning", "Steps of the scenes that changed"},
    {"claim-changed", "warning", "Claims whose standing changed"},
    {"bytes-changed", "warning", "Byte pins changed or removed"},
    {"guard-removed", "warning", "Guards removed or loosened"},
    {"guard-touched", "warning", "Guards on the code that was touched"},
    {"locals-renamed", "note", "Variables renamed"},
    {0}};

void review_add(Review *review, const char *kind, Item item, const char *before, const char *after,
    const char *pattern, ...)
{
    for (item.kind = item_kinds; !equal(item.kind->name, kind); item.kind++)
        g_assert(item.kind->name);
    va_list arguments;
    va_start(arguments, pattern);
    item.message = vformat(pattern, arguments);
    va_end(arguments);
    item.blocks = equal(item.kind->level, "error") || strings_contain(review->blocking_kinds, kind);
    item.before = before;
    item.after = after;
    item.order = review->items.count;
    review->blocking += item.blocks;
    PUSH(review->items, item);
}

const char *lines_or_null(Strings lines)
{
    return lines.count ? join(lines, "\n") : NULL;
}

Item item_in_function(const Function *function, Place place)
{
    Item item = {.place = place, .function = function->name};
    item.anchor = equal(function->place.file, place.file) ? format("c.%s", function->name) : NULL;
    LIST(const Function *) queue = {0};
    PUSH(queue, function);
    for (size_t i = 0; i < queue.count && !function->host && !item.retail; i++) {
        item.retail = queue.at[i]->tags.count ? queue.at[i]->tags.at[0].symbol : NULL;
        EACH (caller, queue.at[i]->callers)
            PUSH_NEW(queue, *caller);
    }
    return item;
}

Item item_in_row(const Review *review, const Row *row)
{
    const bool is_gone = row != project_row(review->head.project, row->id);
    const Citations cited = model_row(is_gone ? review->base.model : review->head.model, row)->retail;
    return (Item){.place = row_place(row, "status"),
        .in_base = is_gone,
        .retail = cited.count ? cited.at[0]->symbol : NULL,
        .address = cited.count ? cited.at[0]->address : 0,
        .cited = cited};
}
