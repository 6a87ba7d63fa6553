/* Generated from spec/compiler/review/24-review-statements.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review_functions.h"

typedef struct {
    LIST(const Statement *) list;
    Strings keys;
} Statements;

static bool is_lone_block(const Function *function, size_t at)
{
    const Statement *all = function->statements.at;
    return at > 1 && at + 2 < function->statements.count && equal(all[at].text, "{") &&
        equal(all[at + 2].text, "}") && ends_with(all[at + 1].text, ";");
}

static const char *statement_key(const Review *review, const Statement *statement, bool is_old)
{
    const char *key = statement->shape;
    EACH (branch, statement->branches) {
        const Branch *now = is_old ? review->partners[(*branch)->number] : *branch;
        key = now ? format("%s#%zu", key, now->number) : format("%s#gone", key);
    }
    return is_old ? with_new_names(review, key) : key;
}

static Statements list_statements(const Review *review, const Function *function, bool is_old)
{
    Statements statements = {0};
    for (size_t i = 0; i < function->statements.count; i++)
        if (!is_lone_block(function, i) && !(i >= 2 && is_lone_block(function, i - 2))) {
            PUSH(statements.list, &function->statements.at[i]);
            PUSH(statements.keys, statement_key(review, LAST(statements.list), is_old));
        }
    return statements;
}

static void report_run(Review *review, const Function *function, Place place, Strings removed,
    Strings added)
{
    Item item = item_in_function(review, STATEMENT_CHANGED, function, place);
    const char *verb = removed.count ? "changed" : "added";
    item.message = format("Code was %s%s.", added.count ? verb : "removed",
        item.retail && !function->tags.count ? " in a helper of this function" : "");
    item.before = lines_or_null(removed);
    item.after = lines_or_null(added);
    review_add(review, item);
}

static void compare_functions(Review *review, const Function *old, const Function *new)
{
    const Statements before = list_statements(review, old, true);
    const Statements after = list_statements(review, new, false);
    const Pairing pairing = pair_in_order(before.keys, after.keys);
    for (size_t i = 0, j = 0; i < before.list.count || j < after.list.count; i++, j++) {
        const Place place = j < after.list.count ? after.list.at[j]->place : new->place;
        Strings removed = {0}, added = {0};
        for (; i < before.list.count && pairing.of_old[i] == UNPAIRED; i++)
            PUSH(removed, before.list.at[i]->text);
        for (; j < after.list.count && pairing.of_new[j] == UNPAIRED; j++)
            PUSH(added, after.list.at[j]->text);
        if (removed.count || added.count)
            report_run(review, new, place, removed, added);
    }
}

void review_statements(Review *review)
{
    EACH (function, review->head.model->functions) {
        const Function *old = map_get(&review->predecessors, function_key(*function));
        if (old && !(old->host && (*function)->host))
            compare_functions(review, old, *function);
    }
}
