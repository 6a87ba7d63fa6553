/* Generated from spec/compiler/review/26-review-constants.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review_functions.h"

static Map texts_by_name(const Model *model)
{
    Map texts = {0};
    EACH (definition, model->definitions) {
        if (definition->text && !map_get(&texts, definition->name))
            map_put(&texts, definition->name, NEW(Strings));
        Strings *known = map_get(&texts, definition->name);
        if (definition->text && !strings_contain(*known, definition->text)) {
            PUSH(*known, definition->text);
            strings_sort(known);
        }
    }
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
            if (mentions(definition->text, names.at[i]) && !strings_contain(names, definition->name))
                PUSH(names, definition->name);
    Functions users = {0};
    EACH (function, model->functions)
        if (!(*function)->host && uses_any(*function, names))
            PUSH(users, *function);
    return users;
}

static Strings members_of(const char *type)
{
    const Strings members = split(g_strdelimit(trim(type), "{}", ';'), ';');
    EACH (member, members)
        *member = trim(*member);
    return members;
}

static const char *members_only_in(const char *type, const char *other)
{
    const Strings members = members_of(type), others = members_of(other);
    Strings only = {0};
    EACH (member, members)
        if (**member && !strings_contain(others, *member))
            PUSH(only, format("%s;", *member));
    return lines_or_null(only);
}

static void report_definition(Review *review, const Definition *definition, const char *before,
    const char *after)
{
    enum {
        USERS_NAMED = 5
    };
    const bool is_type = definition->kind == DEFINES_TYPE;
    const Functions users = users_of(review->head.model, definition->name);
    if (!users.count || (is_type && !members_only_in(before, after)))
        return;
    Strings names = function_names(users);
    names.count = MIN(names.count, USERS_NAMED);
    Item item = item_in_function(review, CONSTANT_CHANGED, users.at[0], definition->place);
    item.anchor = format("c.%s", definition->name);
    item.message = format("%s changed under %s%s.", definition->name, join(names, ", "),
        users.count > names.count ? format(" and %zu more", users.count - names.count) : "");
    item.before = is_type ? members_only_in(before, after) : before;
    item.after = is_type ? members_only_in(after, before) : after;
    review_add(review, item);
}

static Strings pragma_texts(const Model *model)
{
    Strings texts = {0};
    EACH (pragma, model->pragmas)
        PUSH(texts, format("#%s", pragma->name));
    return texts;
}

static void report_pragma(Review *review, Place place, const char *old, const char *new)
{
    Item item = {.kind = PRAGMA_CHANGED, .place = place, .in_base = !new, .before = old, .after = new};
    item.message =
        format("This pragma is %s, which may change any result below it.", new ? "new" : "gone");
    review_add(review, item);
}

static void review_pragmas(Review *review)
{
    const Strings before = pragma_texts(review->base.model), after = pragma_texts(review->head.model);
    const Pairing pairing = pairing_start(before.count, after.count);
    pair_by_key(pairing, before, after);
    for (size_t i = 0; i < before.count; i++)
        if (pairing.of_old[i] == UNPAIRED)
            report_pragma(review, review->base.model->pragmas.at[i].place, before.at[i], NULL);
    for (size_t i = 0; i < after.count; i++)
        if (pairing.of_new[i] == UNPAIRED)
            report_pragma(review, review->head.model->pragmas.at[i].place, NULL, after.at[i]);
}

void review_constants(Review *review)
{
    review_pragmas(review);
    const Map before = texts_by_name(review->base.model);
    Map after = texts_by_name(review->head.model);
    EACH (definition, review->head.model->definitions) {
        const Strings *old = map_get(&before, definition->name), *new = map_get(&after, definition->name);
        if (!old || !new)
            continue;
        map_put(&after, definition->name, NULL);
        const char *old_text = with_new_names(review, NULL, join(*old, "\n"));
        if (!equal(old_text, join(*new, "\n")))
            report_definition(review, definition, old_text, join(*new, "\n"));
    }
}
