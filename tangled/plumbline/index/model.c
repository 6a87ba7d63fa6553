/* Generated from spec/compiler/index/10-model.nw; edit that file, not this one. */
#include "index/model.h"

const char *const account_names[] = {"open", "cited", "aside"};
const char *const grade_names[] = {
    "bytes", "instruction", "decision", "line", "function", "row", "host", "uncited"};
const char *const branch_kind_names[] = {"if", "loop", "case", "ternary"};
const char *const standing_names[] = {NULL, "INFERENCE", "FACT", "OBSERVED", "REFUTED"};
const char *const testimony_names[] = {NULL, "unmatched", "unreached", "half witnessed", "witnessed"};
const char *const definition_kind_names[] = {"function", "type", "macro", "enumerator", "constant"};

Symbol *symbol_containing(const Symbols *symbols, uint64_t address)
{
    size_t low = 0, high = symbols->list.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (symbols->list.at[middle].address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    Symbol *symbol = low ? &symbols->list.at[low - 1] : NULL;
    return symbol && (!symbol->size || address - symbol->address < symbol->size) ? symbol : NULL;
}

Symbol *symbol_at(const Symbols *symbols, uint64_t address)
{
    Symbol *symbol = symbol_containing(symbols, address);
    return symbol && symbol->address == address ? symbol : NULL;
}

bool symbol_is_named(const Symbol *symbol, const char *name)
{
    return equal(symbol->name, name) || strings_contain(symbol->aliases, name);
}

bool symbol_has_line(const Symbol *symbol, unsigned line)
{
    return symbol->first_line && symbol->first_line <= line && line <= symbol->last_line;
}

Symbol *symbol_of_line(const Symbols *symbols, unsigned line)
{
    EACH (symbol, symbols->list)
        if (symbol_has_line(symbol, line))
            return symbol;
    return NULL;
}

static bool fits_better(const Decision *a, const Decision *b, const char *kind)
{
    if (equal(a->kind, kind) != equal(b->kind, kind))
        return equal(a->kind, kind);
    return a->last_line - a->first_line < b->last_line - b->first_line;
}

Decision *symbol_decision(const Symbol *symbol, unsigned line, const char *kind)
{
    Decision *best = NULL;
    EACH (decision, symbol->decisions)
        if (decision->first_line <= line && line <= decision->last_line &&
            (!best || fits_better(decision, best, kind)))
            best = decision;
    return best;
}

Function *model_function(const Model *model, const char *name)
{
    return map_get(&model->functions_by_name, name);
}

const Branch *model_branch(const Model *model, const char *id)
{
    return map_get(&model->branches_by_id, id);
}

RowLinks *model_row(const Model *model, const Row *row)
{
    return &model->rows.at[row - model->project->rows.at];
}

Claim *model_claim(const Model *model, const char *id)
{
    return map_get(&model->evidence, format("claim-%s", id));
}

const BytePin *model_byte_pin(const Model *model, const char *id)
{
    return map_get(&model->evidence, format("bytes-%s", id));
}

const Guard *model_guard(const Model *model, const char *id)
{
    return map_get(&model->evidence, format("guard-%s", id));
}

Guards model_guards_of_chunk(const Model *model, const char *chunk)
{
    Guards guards = {0};
    EACH (guard, model->guards)
        if (strings_contain((*guard)->chunks, chunk))
            PUSH(guards, *guard);
    return guards;
}

Function *model_function_at(const Model *model, const Line *line)
{
    Function *around = NULL;
    for (size_t i = model->functions.count; i-- > 0;) {
        Function *function = model->functions.at[i];
        const bool follows = around && around->source == function->source;
        const size_t end = follows ? around->source_line - 1 : function->source->origins.count;
        for (size_t at = function->source_line - 1; at < end; at++) {
            const Origin *origin = &function->source->origins.at[at];
            if (origin->line == line && strings_contain(function->chunks, origin->chunk->name))
                return function;
        }
        around = function;
    }
    EACH (piece, line->pieces)
        if (piece->chunk && piece->chunk->lines.count)
            return model_function_at(model, LAST(piece->chunk->lines));
    return NULL;
}

static void add_instructions(Citations *found, Citations citations)
{
    EACH (citation, citations)
        if ((*citation)->symbol && (*citation)->address != (*citation)->symbol->address)
            PUSH(*found, *citation);
}

Citations model_cited_instructions(const Model *model)
{
    Citations found = {0};
    EACH (branch, model->branches)
        add_instructions(&found, (*branch)->citations);
    EACH (function, model->functions)
        add_instructions(&found, (*function)->citations);
    EACH (claim, model->claims)
        add_instructions(&found, (*claim)->retail);
    EACH (row, model->rows)
        add_instructions(&found, row->retail);
    return found;
}

const char *branch_label(const Branch *branch)
{
    if (branch->kind == BRANCH_TERNARY)
        return format("%s ?", branch->condition);
    if (branch->kind == BRANCH_CASE)
        return format("case %s", branch->condition);
    return format("%s (%s)", branch->kind == BRANCH_IF ? "if" : "while",
        *branch->condition ? branch->condition : "true");
}

Tag *function_tag(const Function *function, const Symbol *symbol)
{
    EACH (tag, function->tags)
        if (tag->symbol == symbol)
            return tag;
    return NULL;
}

Strings function_names(Functions functions)
{
    Strings names = {0};
    EACH (function, functions)
        PUSH(names, (*function)->name);
    return names;
}

Citation *citation_new(const char *text, Place place, const Symbol *symbol, const Reference *cited)
{
    return NEW_WITH(Citation, .text = text, .place = place, .symbol = symbol,
        .address = cited->address, .lines = cited->lines);
}

unsigned citation_line(const Citation *citation)
{
    return citation && citation->lines.count ? citation->lines.at[0] : 0;
}

unsigned accounts_total(const unsigned counts[ACCOUNT_COUNT])
{
    return counts[ACCOUNT_OPEN] + counts[ACCOUNT_CITED] + counts[ACCOUNT_ASIDE];
}
