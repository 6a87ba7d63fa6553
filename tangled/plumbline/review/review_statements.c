/* Generated from spec/compiler/review/45-review-statements.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review.h"

typedef struct {
    LIST(const json_t *) list;
    Strings keys;
} Statements;

static bool is_lone_block(const json_t *all, size_t at)
{
    return tree_is(json_array_get(all, at), "text", "{") && at > 1 &&
        tree_is(json_array_get(all, at + 2), "text", "}") &&
        ends_with(tree_text(json_array_get(all, at + 1), "text"), ";");
}

static const char *statement_key(const Review *review, const json_t *statement, bool is_old)
{
    const char *key = tree_text(statement, "shape");
    TREE_EACH (number, json_object_get(statement, "branches")) {
        const char *own = format("%lld", json_integer_value(number));
        const json_t *partner = is_old ? map_get(&review->partners, own) : NULL;
        const char *as_old = partner ? format("%u", tree_number(partner, "number")) : "gone";
        key = format("%s#%s", key, is_old ? as_old : own);
    }
    return is_old ? with_new_names(review, key) : key;
}

static Statements list_statements(const Review *review, const json_t *function, bool is_old)
{
    const json_t *all = json_object_get(function, "statements");
    Statements statements = {0};
    for (size_t i = 0; i < json_array_size(all); i++)
        if (!is_lone_block(all, i) && !(i >= 2 && is_lone_block(all, i - 2))) {
            PUSH(statements.list, json_array_get(all, i));
            PUSH(statements.keys, statement_key(review, json_array_get(all, i), is_old));
        }
    return statements;
}

static void report_run(Review *review, const json_t *function, Place place, Strings removed,
    Strings added)
{
    Item item = item_in_function(review, function, place);
    const bool is_helper = item.retail && !tree_count(function, "retail");
    const char *verb = !added.count ? "removed" : removed.count ? "changed"
                                                                : "added";
    item.kind = STATEMENT_CHANGED;
    item.message = format("Code was %s%s.", verb, is_helper ? " in a helper of this function" : "");
    item.before = removed.count ? join(removed, "\n") : NULL;
    item.after = added.count ? join(added, "\n") : NULL;
    review_add(review, item);
}

static void compare_functions(Review *review, const json_t *old, const json_t *new)
{
    const Statements before = list_statements(review, old, true);
    const Statements after = list_statements(review, new, false);
    const Pairing pairing = pair_in_order(before.keys, after.keys);
    for (size_t i = 0, j = 0; i < before.list.count || j < after.list.count; i++, j++) {
        const json_t *where = j < after.list.count ? after.list.at[j] : new;
        Strings removed = {0}, added = {0};
        for (; i < before.list.count && pairing.of_old[i] == UNPAIRED; i++)
            PUSH(removed, tree_text(before.list.at[i], "text"));
        for (; j < after.list.count && pairing.of_new[j] == UNPAIRED; j++)
            PUSH(added, tree_text(after.list.at[j], "text"));
        if (removed.count || added.count)
            report_run(review, new, tree_place(where), removed, added);
    }
}

void review_statements(Review *review)
{
    TREE_EACH (function, new_list(review, "functions")) {
        const json_t *old = map_get(&review->predecessors, function_key(function));
        if (old && !(tree_text(old, "host") && tree_text(function, "host")))
            compare_functions(review, old, function);
    }
}
