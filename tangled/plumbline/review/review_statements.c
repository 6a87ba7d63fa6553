/* Generated from spec/compiler/review/24-review-statements.nw; edit that file, not this one. */
#include "review/review.h"

typedef struct Step {
    const Statement *statement;
    const struct Step *governor; /* or null */
    const struct Step *partner; /* in the other revision, or null */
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
    Step *step = NEW_WITH(Step, .statement = next++, .governor = governor);
    PUSH(*steps, step);
    const char *keyword = text_until(step->statement->shape, " ");
    if (strings_contain(STRINGS("if", "else", "while", "for", "do", "switch"), keyword))
        next = add_steps(steps, next, end, step);
    const bool has_else = equal(keyword, "if") && next < end && equal(next->text, "else");
    return has_else ? add_steps(steps, next, end, step) : next;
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

/* Makes two steps partners; false if they have different governors, so that the statement moved. */
static bool stays(Step *was, Step *is)
{
    was->partner = is;
    is->partner = was;
    const Step *from = was->governor, *to = is->governor;
    return from && to ? from->partner == to || (!from->partner && !to->partner) : from == to;
}

static const char *header_of(const Step *step)
{
    if (equal(step->statement->text, "else") && step->governor)
        return format("else /* of %s */", step->governor->statement->text);
    return step->statement->text;
}

static const char *show_steps(Steps steps)
{
    Strings lines = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.at[i], *governor = step->partner ? step->governor : NULL;
        if (governor &&
            (i == 0 || (steps.at[i - 1] != governor && steps.at[i - 1]->governor != governor)))
            PUSH(lines, header_of(governor));
        PUSH(lines, format("%s%s", governor ? "    " : "", step->statement->text));
    }
    return lines_or_null(lines);
}

/* `next` is the place of what follows the run, where it stands if nothing was added. */
static void report_run(Review *review, const Function *function, Place next, Steps removed,
    Steps added)
{
    if (!removed.count && !added.count)
        return;
    const Item item = item_in_function(function, added.count ? added.at[0]->statement->place : next);
    const char *verb = removed.count ? "changed" : "added", *where = "";
    EACH (step, added)
        if ((*step)->partner && !*where)
            where = (*step)->governor
                ? format(" What moved now runs under '%s'.", header_of((*step)->governor))
                : " What moved now runs under no condition.";
    review_add(review, "statement-changed", item, show_steps(removed), show_steps(added),
        "Code was %s%s.%s", added.count ? verb : "removed",
        item.retail && !function->tags.count ? " in a helper of this function" : "", where);
}

static void compare_functions(Review *review, const Function *old, const Function *new)
{
    const Steps before = list_steps(old), after = list_steps(new);
    Steps removed = {0}, added = {0};
    EACH (pair, align(step_keys(review, old, before), step_keys(review, NULL, after), NULL)) {
        if (pair->sign == ' ' && stays(before.at[pair->i], after.at[pair->j])) {
            report_run(review, new, after.at[pair->j]->statement->place, removed, added);
            removed.count = added.count = 0;
            continue;
        }
        if (pair->old)
            PUSH(removed, before.at[pair->i]);
        if (pair->new)
            PUSH(added, after.at[pair->j]);
    }
    report_run(review, new, new->place, removed, added);
}

void review_statements(Review *review)
{
    EACH (function, review->functions) {
        const Function *old = function->old, *new = function->new;
        if (old && new && !(old->host && new->host))
            compare_functions(review, old, new);
    }
}
