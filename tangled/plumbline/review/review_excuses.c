/* Generated from spec/compiler/review/23-review-excuses.nw; edit that file, not this one. */
#include "review/review_functions.h"

static void review_host_code(Review *review, const Function *function)
{
    const Function *old = map_get(&review->predecessors, function_key(function));
    if (!function->host || (old && old->host))
        return;
    Item item = item_in_function(review, HOST_ADDED, function, function->place);
    item.retail = old && old->tags.count ? old->tags.at[0].symbol : NULL;
    item.message = format("%s is said to change no result.",
        old ? "A function that was not host code" : "A new function");
    item.after = format("/* host: %s */", function->host);
    review_add(review, item);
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
    Citations cited = {0};
    PUSH(cited, citation_new("", aside->place, aside->symbol, &(Reference){.lines = aside->lines}));
    if (fresh.count)
        review_add(review,
            (Item){.kind = ASIDE_ADDED,
                .place = aside->place,
                .retail = aside->symbol,
                .message = format("Set aside: %s.", join(fresh, " ")),
                .after = aside->reason,
                .cited = cited});
}

void review_excuses(Review *review)
{
    EACH (function, review->head.model->functions)
        review_host_code(review, *function);
    EACH (aside, review->head.model->asides)
        review_aside(review, *aside);
}
