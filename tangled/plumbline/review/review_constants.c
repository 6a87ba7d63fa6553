/* Generated from spec/compiler/review/45-review-statements.nw; edit that file, not this one. */
#include "review/review.h"

static Map texts_by_name(const json_t *definitions)
{
    Map texts = {0};
    TREE_EACH (definition, definitions) {
        const char *name = tree_text(definition, "name"), *text = tree_text(definition, "text");
        if (text && !map_get(&texts, name))
            map_put(&texts, name, NEW(Strings));
        Strings *known = map_get(&texts, name);
        if (text && !strings_contain(*known, text)) {
            PUSH(*known, text);
            strings_sort(known);
        }
    }
    return texts;
}

static bool uses_any(const json_t *function, Strings names)
{
    TREE_EACH (statement, json_object_get(function, "statements"))
        EACH (name, names)
            if (mentions(tree_text(statement, "text"), *name))
                return true;
    return false;
}

static json_t *users_of(const Review *review, const char *name)
{
    Strings names = STRINGS(name);
    for (size_t i = 0; i < names.count; i++)
        TREE_EACH (definition, new_list(review, "definitions"))
            if (mentions(tree_text(definition, "text"), names.at[i]) &&
                !strings_contain(names, tree_text(definition, "name")))
                PUSH(names, tree_text(definition, "name"));
    json_t *users = json_array();
    TREE_EACH (function, new_list(review, "functions"))
        if (!tree_text(function, "host") && uses_any(function, names))
            json_array_append(users, function);
    return users;
}

static Strings members_of(const char *type)
{
    const Strings pieces = split(replace_all(replace_all(type, "{", ";"), "}", ";"), ';');
    Strings members = {0};
    EACH (piece, pieces)
        PUSH(members, trim(*piece));
    return members;
}

static const char *members_only_in(const char *type, const char *other)
{
    const Strings members = members_of(type), others = members_of(other);
    Strings only = {0};
    EACH (member, members)
        if (**member && !strings_contain(others, *member))
            PUSH(only, format("%s;", *member));
    return only.count ? join(only, "\n") : NULL;
}

static void report_definition(Review *review, const json_t *definition, const char *before,
    const char *after)
{
    enum {
        USERS_NAMED = 5
    };
    const char *name = tree_text(definition, "name");
    const bool is_type = tree_is(definition, "kind", "type");
    const json_t *users = users_of(review, name);
    Strings names = tree_texts(users, "name");
    if (!names.count || (is_type && !members_only_in(before, after)))
        return;
    const size_t others = names.count > USERS_NAMED ? names.count - USERS_NAMED : 0;
    names.count -= others;
    Item item = item_in_function(review, json_array_get(users, 0), tree_place(definition));
    item.kind = CONSTANT_CHANGED;
    item.anchor = format("c.%s", name);
    item.message = format("%s changed under %s%s.", name, join(names, ", "),
        others ? format(" and %zu more", others) : "");
    item.before = is_type ? members_only_in(before, after) : before;
    item.after = is_type ? members_only_in(after, before) : after;
    review_add(review, item);
}

void review_constants(Review *review)
{
    const Map before = texts_by_name(old_list(review, "definitions"));
    const Map after = texts_by_name(new_list(review, "definitions"));
    Map reported = {0};
    TREE_EACH (definition, new_list(review, "definitions")) {
        const char *name = tree_text(definition, "name");
        const Strings *old = map_get(&before, name), *new = map_get(&after, name);
        if (!old || !new || map_get(&reported, name))
            continue;
        map_put(&reported, name, name);
        const char *old_text = with_new_names(review, join(*old, "\n"));
        if (!equal(old_text, join(*new, "\n")))
            report_definition(review, definition, old_text, join(*new, "\n"));
    }
}
