/* Generated from spec/compiler/review/20-review-functions.nw; edit that file, not this one. */
#include "review/review_functions.h"

#include "index/facts.h"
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

static bool is_field(const char *code, const char *at)
{
    while (at > code && at[-1] == ' ')
        at--;
    return at > code && (at[-1] == '.' || (at - 1 > code && starts_with(at - 2, "->")));
}

bool mentions(const char *code, const char *name)
{
    for (const char *at = code; at && (at = strstr(at, name)); at++)
        if ((at == code || !strchr(NAME_LETTERS, at[-1])) && strspn(at, NAME_LETTERS) == strlen(name) &&
            !is_field(code, at))
            return true;
    return false;
}

const char *with_new_names(const Review *review, const Function *within, const char *old_code)
{
    const Map *locals = within ? map_get(&review->renamed_locals, function_key(within)) : NULL;
    Buffer code = {0};
    for (const char *next = old_code; (locals || review->renamed.entries.count) && *next;) {
        const char *word = copy_text(next, MAX(strspn(next, NAME_LETTERS), 1));
        const char *renamed = locals ? map_get(locals, word) : NULL;
        renamed = renamed ? renamed : map_get(&review->renamed, word);
        buffer_add(&code, renamed && !is_field(old_code, next) ? renamed : word);
        next += strlen(word);
    }
    return code.size ? code.data : old_code;
}

static void pair_locals(Review *review, const Function *old, const Function *new)
{
    const Strings before = old->facts->locals, after = new->facts->locals;
    const Pairing pairing = pair_in_order(before, after);
    Map *renamed = NEW(Map), taken = {0};
    Strings told = {0};
    for (size_t i = 0, j = 0; i < before.count && j < after.count;) {
        const bool is_gone = pairing.of_old[i] == UNPAIRED, is_new = pairing.of_new[j] == UNPAIRED;
        const char *from = before.at[i], *to = after.at[j];
        if (is_gone && is_new && *from && *to && !map_get(renamed, from) && !map_get(&taken, to) &&
            !mentions(by_body(new), from) && !mentions(by_body(old), to)) {
            map_put(renamed, from, to);
            map_put(&taken, to, from);
            PUSH(told, format("%s is now %s", from, to));
        }
        i += is_gone || !is_new;
        j += is_new || !is_gone;
    }
    if (!told.count)
        return;
    map_put(&review->renamed_locals, function_key(old), renamed);
    Item item = item_in_function(review, LOCALS_RENAMED, new, new->place);
    item.message = format("Renamed: %s.", join(told, ", "));
    if (!new->host)
        review_add(review, item);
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
        pair_locals(review, old, new);
    }
}
