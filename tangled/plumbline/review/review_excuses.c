/* Generated from spec/compiler/review/23-review-excuses.nw; edit that file, not this one. */
#include "review/review.h"

static void review_host_code(Review *review, const Function *old, const Function *new)
{
    if (!new || !new->host || (old && old->host))
        return;
    Item item = item_in_function(new, new->place);
    item.retail = old && old->tags.count ? old->tags.at[0].symbol : NULL;
    review_add(review, "host-added", item, NULL, format("/* host: %s */", new->host),
        "%s is said to change no result.", old ? "A function that was not host code" : "A new function");
}

static bool was_set_aside(const Model *base, uint64_t address, unsigned line)
{
    const Symbol *symbol = symbol_at(&base->symbols, address);
    if (!symbol)
        return false;
    EACH (decision, symbol->decisions)
        if (decision->aside && decision->first_line <= line && line <= decision->last_line)
            return true;
    EACH (aside, base->asides)
        EACH (old_line, (*aside)->lines)
            if ((*aside)->symbol == symbol && *old_line == line)
                return true;
    return symbol->aside != NULL;
}

static void review_aside(Review *review, const Aside *aside)
{
    Strings fresh = {0};
    if (!aside->lines.count && !was_set_aside(review->base.model, aside->symbol->address, 0))
        PUSH(fresh, "the whole function");
    EACH (line, aside->lines)
        if (!was_set_aside(review->base.model, aside->symbol->address, *line))
            PUSH(fresh, format("L%u", *line));
    Item item = {.place = aside->place, .retail = aside->symbol};
    PUSH(item.cited, NEW_WITH(Citation, .symbol = aside->symbol, .lines = aside->lines));
    if (fresh.count)
        review_add(review, "aside-added", item, NULL, aside->reason, "Set aside: %s.", join(fresh, " "));
}

void review_excuses(Review *review)
{
    EACH (function, review->functions)
        review_host_code(review, function->old, function->new);
    EACH (aside, review->head.model->asides)
        review_aside(review, *aside);
}
