/* Generated from spec/compiler/review/26-review-constants.nw; edit that file, not this one. */
#include "review/review.h"

static Map texts_by_name(const Model *model)
{
    Map texts = {0};
    EACH (each, model->definitions)
        if (each->text && strings_add_once(MAP_AT(&texts, each->name, Strings), each->text))
            strings_sort(map_get(&texts, each->name));
    return texts;
}

static bool uses_any(const Function *function, Strings names)
{
    EACH (statement, function->statements)
        EACH (name, names)
            if (mentions(statement->text, *name))
                return true;
    return false;
}

static Functions users_of(const Model *model, const char *name)
{
    Strings names = STRINGS(name);
    for (size_t i = 0; i < names.count; i++)
        EACH (definition, model->definitions)
            if (mentions(definition->text, names.at[i]))
                strings_add_once(&names, definition->name);
    Functions users = {0};
    EACH (function, model->functions)
        if (!(*function)->host && uses_any(*function, names))
            PUSH(users, *function);
    return users;
}

static Strings members_of(const char *type)
{
    return split(regex_replace(type, "\\s*[{};]\\s*", ";"), ';');
}

static const char *members_only_in(const char *type, const char *other)
{
    const Strings others = members_of(other);
    Strings only = {0};
    EACH (member, members_of(type))
        if (**member && !strings_contain(others, *member))
            PUSH(only, format("%s;", *member));
    return lines_or_null(only);
}

static void compare_definitions(Review *review, const Definition *definition, const char *before,
    const char *after)
{
    const bool is_type = definition->kind == DEFINES_TYPE;
    if (equal(before, after) || (is_type && !members_only_in(before, after)))
        return;
    const Functions users = users_of(review->head.model, definition->name);
    if (!users.count)
        return;
    Strings names = function_names(users);
    names.count = MIN(names.count, 5);
    Item item = item_in_function(users.at[0], definition->place);
    item.anchor = format("c.%s", definition->name);
    review_add(review, "constant-changed", item, is_type ? members_only_in(before, after) : before,
        is_type ? members_only_in(after, before) : after, "%s changed under %s%s.", definition->name,
        join(names, ", "), users.count > 5 ? format(" and %zu more", users.count - 5) : "");
}

static Candidates pragmas_of(const Model *model)
{
    Candidates all = {0};
    EACH (pragma, model->pragmas)
        PUSH(all, (Candidate){.thing = pragma, .keys = STRINGS(pragma->name)});
    return all;
}

static void review_pragmas(Review *review)
{
    EACH (couple, pair_by_keys(pragmas_of(review->base.model), pragmas_of(review->head.model))) {
        const NameUse *pragma = couple->new ? couple->new : couple->old;
        const char *text = format("#%s", pragma->name);
        const Item item = {.place = pragma->place, .in_base = !couple->new};
        if (!couple->old || !couple->new)
            review_add(review, "pragma-changed", item, couple->old ? text : NULL,
                couple->new ? text : NULL, "This pragma is %s, which may change any result below it.",
                couple->new ? "new" : "gone");
    }
}

void review_constants(Review *review)
{
    review_pragmas(review);
    const Map before = texts_by_name(review->base.model), after = texts_by_name(review->head.model);
    Map seen = {0};
    EACH (each, review->head.model->definitions) {
        const Strings *old = map_get(&before, each->name), *new = map_get(&after, each->name);
        if (old && new &&map_add(&seen, each->name, each))
            compare_definitions(review, each, with_new_names(review, NULL, join(*old, "\n")),
                join(*new, "\n"));
    }
}
