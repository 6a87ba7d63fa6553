/* Generated from spec/compiler/review/44-review-code.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review.h"

#include <ctype.h>
#include <string.h>

const char *function_key(const json_t *function)
{
    return format("%s %s", tree_text(function, "source"), tree_text(function, "name"));
}

static const char *by_name(const json_t *function)
{
    return tree_text(function, "name");
}

static const char *by_body(const json_t *function)
{
    const Strings texts = tree_texts(json_object_get(function, "statements"), "text");
    return replace_all(join(texts, "\n"), format("%s(", by_name(function)), "(");
}

static const char *by_tags(const json_t *function)
{
    const Strings addresses = tree_texts(json_object_get(function, "retail"), "address");
    return addresses.count ? join(addresses, " ") : NULL;
}

static Strings keys_of(const json_t *functions, const char *(*key)(const json_t *))
{
    Strings keys = {0};
    TREE_EACH (function, functions)
        PUSH(keys, key(function));
    return keys;
}

void pair_functions(Review *review)
{
    const char *(*const passes[])(const json_t *) = {function_key, by_name, by_body, by_tags};
    const json_t *before = old_list(review, "functions"), *after = new_list(review, "functions");
    const Pairing pairing = pairing_start(json_array_size(before), json_array_size(after));
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        pair_by_key(pairing, keys_of(before, passes[pass]), keys_of(after, passes[pass]));
    for (size_t i = 0; i < json_array_size(before); i++) {
        const json_t *old = json_array_get(before, i),
                     *new = json_array_get(after, pairing.of_old[i]);
        if (!new)
            continue;
        map_put(&review->successors, function_key(old), new);
        map_put(&review->predecessors, function_key(new), old);
        if (!equal(by_name(old), by_name(new)))
            map_put(&review->renamed, by_name(old), by_name(new));
    }
}

/* The next whole-word use of a name in code, at or after `from`; or null. */
static const char *find_name(const char *code, const char *from, const char *name)
{
    for (const char *at = strstr(from, name); at; at = strstr(at + 1, name)) {
        const char before = (char)(at > code ? at[-1] : ' '), after = at[strlen(name)];
        if (!isalnum((unsigned char)before) && before != '_' && !isalnum((unsigned char)after) &&
            after != '_')
            return at;
    }
    return NULL;
}

bool mentions(const char *code, const char *name)
{
    return code && find_name(code, code, name);
}

const char *with_new_names(const Review *review, const char *old_code)
{
    Buffer code = {0};
    for (const char *next = old_code; review->renamed.entries.count && *next;) {
        size_t length = 0;
        while (isalnum((unsigned char)next[length]) || next[length] == '_')
            length++;
        const char *word = copy_text(next, length ? length : 1);
        const char *renamed = map_get(&review->renamed, word);
        buffer_add(&code, renamed ? renamed : word);
        next += strlen(word);
    }
    return code.size ? code.data : old_code;
}
