/* Generated from spec/compiler/review/20-review-functions.nw; edit that file, not this one. */
#include "index/facts.h"
#include "review/review.h"

const char *function_key(const Function *function)
{
    return format("%s %s", function->source->path, function->name);
}

static const char *body_of(const Function *function)
{
    Buffer body = {0};
    EACH (statement, function->statements)
        buffer_printf(&body, "%s\n", statement->text);
    return replace_all(buffer_text(&body), format("%s(", function->name), "(");
}

static Candidates candidates(const Model *model)
{
    Candidates all = {0};
    EACH (each, model->functions) {
        Buffer tags = {0};
        EACH (tag, (*each)->tags)
            buffer_add(&tags, address_text(tag->symbol->address));
        const Strings keys =
            STRINGS(function_key(*each), (*each)->name, body_of(*each), buffer_text(&tags));
        PUSH(all, (Candidate){.thing = *each, .keys = keys});
    }
    return all;
}

bool mentions(const char *code, const char *name)
{
    return code && strstr(code, name) && strings_contain(code_words(code, false), name);
}

const char *with_new_names(const Review *review, const Function *within, const char *old_code)
{
    const Map *locals = within ? map_get(&review->renamed_locals, function_key(within)) : NULL;
    return with_renames(with_renames(old_code, locals), &review->renamed);
}

static void pair_locals(Review *review, const Function *old, const Function *new)
{
    Map *renamed = NEW(Map);
    Strings gone = {0}, taken = {0}, told = {0};
    EACH (pair, align(old->facts->locals, new->facts->locals, NULL)) {
        const char *from = pair->sign == '+' && gone.count ? gone.at[0] : "", *to = pair->new;
        if (pair->sign == '-')
            PUSH(gone, pair->old);
        else
            gone = pair->old ? (Strings){0} : strings_after(gone, 1);
        if (*from && *to && !mentions(body_of(new), from) && !mentions(body_of(old), to) &&
            !map_get(renamed, from) && strings_add_once(&taken, to)) {
            map_put(renamed, from, to);
            PUSH(told, format("%s is now %s", from, to));
        }
    }
    map_put(&review->renamed_locals, function_key(old), renamed);
    if (told.count && !new->host)
        review_add(review, "locals-renamed", item_in_function(new, new->place), NULL, NULL,
            "Renamed: %s.", join(told, ", "));
}

void review_functions(Review *review)
{
    review->functions = pair_by_keys(candidates(review->base.model), candidates(review->head.model));
    EACH (couple, review->functions) {
        const Function *old = couple->old, *new = couple->new;
        if (old && new && !equal(old->name, new->name))
            map_put(&review->renamed, old->name, new->name);
        if (old && new)
            pair_locals(review, old, new);
    }
}
