/* Generated from spec/compiler/review/24-review-statements.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review_functions.h"

typedef struct Step {
    const Statement *statement;
    const struct Step *governor; /* or null */
    const struct Step *partner; /* in the other revision, or null */
    bool has_moved; /* its partner has another governor */
} Step;

typedef LIST(Step *) Steps;

/* Adds the statement at `next` with all that it governs, and returns the one after those. */
static const Statement *add_steps(Steps *steps, const Statement *next, const Statement *end,
    const Step *governor)
{
    if (next >= end)
        return end;
    if (equal(next->text, "{")) {
        const Step *label = governor;
        for (next++; next < end && !equal(next->text, "}");) {
            const bool is_label =
                starts_with(next->shape, "case ") || starts_with(next->shape, "default ");
            next = add_steps(steps, next, end, is_label ? governor : label);
            label = is_label ? LAST(*steps) : label;
        }
        return next < end ? next + 1 : end;
    }
    Step *step = NEW(Step);
    *step = (Step){.statement = next++, .governor = governor};
    PUSH(*steps, step);
    const char *keyword = split(step->statement->shape, ' ').at[0];
    if (strings_contain(STRINGS("if", "else", "while", "for", "do", "switch"), keyword))
        next = add_steps(steps, next, end, step);
    return equal(keyword, "if") && next < end && equal(next->text, "else")
        ? add_steps(steps, next, end, step)
        : next;
}

static Steps list_steps(const Function *function)
{
    const Statement *next = function->statements.at, *end = next + function->statements.count;
    Steps steps = {0};
    while (next < end)
        next = add_steps(&steps, next, end, NULL);
    return steps;
}

/* `old` is the function that the steps are of if that is the base's, and otherwise null. */
static Strings step_keys(const Review *review, const Function *old, Steps steps)
{
    Strings keys = {0};
    EACH (step, steps) {
        const char *key = (*step)->statement->shape;
        EACH (branch, (*step)->statement->branches) {
            const Branch *now = old ? review->partners[(*branch)->number] : *branch;
            key = now ? format("%s#%zu", key, now->number) : format("%s#gone", key);
        }
        PUSH(keys, old ? with_new_names(review, old, key) : key);
    }
    return keys;
}

static void pair_steps(const Review *review, const Function *old, Steps before, Steps after)
{
    const Pairing pairing =
        pair_in_order(step_keys(review, old, before), step_keys(review, NULL, after));
    for (size_t i = 0; i < before.count; i++) {
        if (pairing.of_old[i] == UNPAIRED)
            continue;
        Step *was = before.at[i], *is = after.at[pairing.of_old[i]];
        was->partner = is;
        is->partner = was;
        const Step *from = was->governor, *to = is->governor;
        was->has_moved = is->has_moved =
            from && to ? from->partner != to && (from->partner || to->partner) : from != to;
    }
}

static const char *header_of(const Step *step)
{
    const bool is_else = equal(step->statement->text, "else") && step->governor;
    return is_else
        ? format("else /* of %s */", step->governor->statement->text)
        : step->statement->text;
}

static const char *show_steps(Steps steps)
{
    Strings lines = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.at[i], *governor = step->has_moved ? step->governor : NULL;
        if (governor &&
            (i == 0 || (steps.at[i - 1] != governor && steps.at[i - 1]->governor != governor)))
            PUSH(lines, header_of(governor));
        PUSH(lines, format("%s%s", governor ? "    " : "", step->statement->text));
    }
    return lines_or_null(lines);
}

static void report_run(Review *review, const Function *function, Place place, Steps removed,
    Steps added)
{
    Item item = item_in_function(review, STATEMENT_CHANGED, function, place);
    const char *verb = removed.count ? "changed" : "added", *where = "";
    EACH (step, added)
        if ((*step)->has_moved && !*where)
            where = (*step)->governor
                ? format(" What moved now runs under '%s'.", header_of((*step)->governor))
                : " What moved now runs under no condition.";
    item.message = format("Code was %s%s.%s", added.count ? verb : "removed",
        item.retail && !function->tags.count ? " in a helper of this function" : "", where);
    item.before = show_steps(removed);
    item.after = show_steps(added);
    review_add(review, item);
}

static void compare_functions(Review *review, const Function *old, const Function *new)
{
    const Steps before = list_steps(old), after = list_steps(new);
    pair_steps(review, old, before, after);
    for (size_t i = 0, j = 0; i < before.count || j < after.count; i++, j++) {
        Steps removed = {0}, added = {0};
        const Place place = j < after.count ? after.at[j]->statement->place : new->place;
        for (; i < before.count && (!before.at[i]->partner || before.at[i]->has_moved); i++)
            PUSH(removed, before.at[i]);
        for (; j < after.count && (!after.at[j]->partner || after.at[j]->has_moved); j++)
            PUSH(added, after.at[j]);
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
