/* Generated from spec/compiler/check/62-cited.nw; edit that file, not this one. */
#include "check/cited.h"

const char *build_holding(const Symbols *symbols, const Symbol *symbol, uint64_t address)
{
    if (address - symbol->address < symbol->size || symbol_containing(symbols, address) == symbol)
        return "";
    EACH (other, symbol->other_addresses)
        if (address - other->address < MAX(symbol->size, 1))
            return other->build;
    return NULL;
}

/* Of the functions that a name may mean, the one that holds the address; or null. */
static const Symbol *holder(const Symbols *symbols, const Mention *name, uint64_t address)
{
    EACH (symbol, name->symbols)
        if (build_holding(symbols, *symbol, address))
            return *symbol;
    return NULL;
}

typedef struct {
    const Symbols *symbols;
    Mentions mentions;
    const Mention **owners; /* of each address */
    bool *has_address; /* for each name */
} Chain;

static const Mention *owner_of(const Chain *chain, size_t at)
{
    const Mention *address = &chain->mentions.at[at];
    const Mention *left = at > 0 && address->bond != BOND_NONE ? address - 1 : NULL;
    const Mention *right = at + 1 < chain->mentions.count && !address[1].is_address ? address + 1 : NULL;
    const Bond onward = right ? right->bond : BOND_NONE;
    const bool left_is_free = left && !left->is_address && !chain->has_address[at - 1];
    const bool is_alone = at + 2 >= chain->mentions.count || address[2].bond > BOND_LOOSE;
    if (left_is_free && address->bond <= onward && (address->bond == BOND_TIGHT || !address->is_followed))
        return left;
    if (onward == BOND_TIGHT || (onward == BOND_LOOSE && address->bond == BOND_NONE && is_alone))
        return right;
    if (!left || address->bond > BOND_LOOSE || address->is_followed)
        return NULL;
    if (left->is_address)
        return chain->owners[at - 1];
    return address->bond == BOND_TIGHT ? left : NULL;
}

static bool is_a_neighbours(const Chain *chain, size_t at)
{
    const Mention *address = &chain->mentions.at[at];
    for (size_t i = at > 8 ? at - 8 : 0; i < MIN(at + 8, chain->mentions.count); i++) {
        const Mention *name = &chain->mentions.at[i];
        const bool is_next = i == at + 1 && name->bond == address->bond;
        const bool is_near =
            name->place.line == address->place.line || (i + 1 == at && address->bond == BOND_WRAPPED);
        if ((is_next || (is_near && !chain->has_address[i])) &&
            holder(chain->symbols, name, address->address))
            return true;
    }
    return false;
}

static bool may_be_unrecorded(const Symbols *symbols, const Symbol *symbol, uint64_t address)
{
    const uint64_t slack = 64;
    const Symbol *first = symbols->list.at, *last = &LAST(symbols->list);
    for (int way = -1; way <= 1 && !symbol->other_addresses.count; way += 2) {
        const Symbol *near = symbol;
        while (!near->other_addresses.count && near != (way < 0 ? first : last))
            near += way;
        EACH (other, near->other_addresses)
            if (address + slack - (symbol->address + other->address - near->address) <
                symbol->size + 2 * slack)
                return true;
    }
    return false;
}

static const char *occupants(const Symbols *symbols, uint64_t address)
{
    Strings names = {0};
    EACH (symbol, symbols->list) {
        const char *build = symbol->is_function ? build_holding(symbols, symbol, address) : NULL;
        if (build)
            PUSH(names, *build ? format("%s of build %s", symbol->name, build) : symbol->name);
    }
    return join(names, ", or ");
}

static const char *whereabouts(SymbolList symbols)
{
    Strings places = {0};
    EACH (symbol, symbols) {
        Buffer place = {0};
        buffer_add(&place, address_text((*symbol)->address));
        EACH (other, (*symbol)->other_addresses)
            buffer_printf(&place, " (%s in %s)", address_text(other->address), other->build);
        PUSH(places, place.data);
    }
    return join(places, " or ");
}

static void judge_pair(const Chain *chain, size_t at, CitedList *found)
{
    const Mention *name = chain->owners[at], *address = &chain->mentions.at[at];
    const Symbol *symbol = holder(chain->symbols, name, address->address);
    Cited cited = {name->symbols, address->place, NULL};
    if (symbol) {
        cited.symbols = (SymbolList){0};
        PUSH(cited.symbols, symbol);
    }
    bool is_innocent = symbol || is_a_neighbours(chain, at);
    EACH (meant, name->symbols)
        is_innocent |= may_be_unrecorded(chain->symbols, *meant, address->address);
    const char *others = is_innocent ? "" : occupants(chain->symbols, address->address);
    if (!is_innocent && (name->is_exact || (*others && name->symbols.count == 1)))
        cited.fault = format("%s is not in %s, which is at %s%s%s", address_text(address->address),
            name->text, whereabouts(name->symbols), *others ? "; it is in " : "", others);
    if (symbol || name->is_exact || cited.fault)
        PUSH(*found, cited);
}

CitedList find_cited(const Lexicon *lexicon, const char *text, const char *file)
{
    const Mentions mentions = find_mentions(lexicon, text, file);
    Chain chain = {lexicon->symbols, mentions, NEW_ARRAY(const Mention *, mentions.count + 1),
        NEW_ARRAY(bool, mentions.count + 1)};
    for (size_t i = 0; i < mentions.count; i++)
        if (mentions.at[i].is_address && (chain.owners[i] = owner_of(&chain, i)))
            chain.has_address[chain.owners[i] - mentions.at] = true;
    CitedList found = {0};
    for (size_t i = 0; i < mentions.count; i++) {
        const Mention *mention = &mentions.at[i];
        if (chain.owners[i] && chain.owners[i]->symbols.count)
            judge_pair(&chain, i, &found);
        else if (mention->is_exact && !chain.has_address[i])
            PUSH(found, (Cited){mention->symbols, mention->place, NULL});
    }
    return found;
}

RowSet rows_touching(const Model *model, const Symbol *symbol)
{
    RowSet rows = {0};
    EACH (links, model->rows) {
        bool touches = CONTAINS(symbol->rows, links->row);
        EACH (function, links->functions)
            touches |= function_tag(*function, symbol) != NULL;
        if (touches)
            PUSH(rows, links->row);
    }
    return rows;
}
