/* Generated from spec/compiler/review/20-review-functions.nw; edit that file, not this one. */
#include "review/review_functions.h"

#include "review/pairing.h"

typedef const char *FunctionKey(const Function *function);

const char *function_key(const Function *function)
{
    return format("%s %s", function->source->path, function->name);
}

static const char *by_name(const Function *function)
{
    return function->name;
}

static const char *by_body(const Function *function)
{
    Buffer body = {0};
    EACH (statement, function->statements)
        buffer_printf(&body, "%s\n", statement->text);
    return replace_all(buffer_text(&body), format("%s(", function->name), "(");
}

static const char *by_tags(const Function *function)
{
    Buffer addresses = {0};
    EACH (tag, function->tags)
        buffer_add(&addresses, address_text(tag->symbol->address));
    return addresses.data;
}

static Strings keys_of(Functions functions, const size_t *partners, FunctionKey *key)
{
    Strings keys = {0};
    for (size_t i = 0; i < functions.count; i++)
        PUSH(keys, partners[i] == UNPAIRED ? key(functions.at[i]) : NULL);
    return keys;
}

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

bool mentions(const char *code, const char *name)
{
    for (const char *at = code; at && (at = strstr(at, name)); at++)
        if ((at == code || !strchr(NAME_LETTERS, at[-1])) && strspn(at, NAME_LETTERS) == strlen(name))
            return true;
    return false;
}

const char *with_new_names(const Review *review, const char *old_code)
{
    Buffer code = {0};
    for (const char *next = old_code; review->renamed.entries.count && *next;) {
        const char *word = copy_text(next, MAX(strspn(next, NAME_LETTERS), 1));
        const char *renamed = map_get(&review->renamed, word);
        buffer_add(&code, renamed ? renamed : word);
        next += strlen(word);
    }
    return code.size ? code.data : old_code;
}

void pair_functions(Review *review)
{
    FunctionKey *const passes[] = {function_key, by_name, by_body, by_tags};
    const Functions before = review->base.model->functions, after = review->head.model->functions;
    const Pairing pairing = pairing_start(before.count, after.count);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        pair_by_key(pairing, keys_of(before, pairing.of_old, passes[pass]),
            keys_of(after, pairing.of_new, passes[pass]));
    for (size_t i = 0; i < before.count; i++) {
        if (pairing.of_old[i] == UNPAIRED)
            continue;
        const Function *old = before.at[i], *new = after.at[pairing.of_old[i]];
        map_put(&review->successors, function_key(old), new);
        map_put(&review->predecessors, function_key(new), old);
        if (!equal(old->name, new->name))
            map_put(&review->renamed, old->name, new->name);
    }
}
