/* Generated from spec/compiler/index/31-tables.nw; edit that file, not this one. */
#include "index/symbols.h"

#include "base/files.h"
#include "base/tree.h"
#include "index/citation.h"
#include "index/table.h"

#include <limits.h>
#include <string.h>

const Symbol *symbol_containing(const Symbols *symbols, uint64_t address)
{
    size_t low = 0, high = symbols->list.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (symbols->list.at[middle].address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    const Symbol *symbol = low ? &symbols->list.at[low - 1] : NULL;
    return symbol && (!symbol->size || address - symbol->address < symbol->size) ? symbol : NULL;
}

const Symbol *symbol_at(const Symbols *symbols, uint64_t address)
{
    const Symbol *symbol = symbol_containing(symbols, address);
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

static bool fits_better(const Decision *a, const Decision *b, const char *kind)
{
    if (equal(a->kind, kind) != equal(b->kind, kind))
        return equal(a->kind, kind);
    return a->last_line - a->first_line < b->last_line - b->first_line;
}

const Decision *symbol_decision(const Symbol *symbol, unsigned line, const char *kind)
{
    const Decision *best = NULL;
    EACH (decision, symbol->decisions)
        if (decision->first_line <= line && line <= decision->last_line &&
            (!best || fits_better(decision, best, kind)))
            best = decision;
    return best;
}

static bool read_range(const Table *table, const TableRow *row, unsigned *first, unsigned *last)
{
    uint64_t from = 0, to = 0;
    if (!table_number(table, row, "first_line", INT_MAX, &from) ||
        !table_number(table, row, "last_line", INT_MAX, &to))
        return false;
    *first = (unsigned)from;
    *last = (unsigned)(to ? to : from);
    if (*first <= *last && (*first || !*last))
        return true;
    report_failure(row->place, "table", "lines %u to %u are no range", *first, *last);
    return false;
}

static bool read_other_addresses(const Table *table, const TableRow *row, json_t *addresses)
{
    EACH (column, table->columns) {
        uint64_t address = 0;
        if (!starts_with(*column, "address_") || !*table_cell(table, row, *column))
            continue;
        if (!table_address(table, row, *column, &address))
            return false;
        tree_set(addresses, *column + strlen("address_"), tree_string(address_text(address)));
    }
    return true;
}

static bool read_symbol(const Table *table, const TableRow *row, Symbol *symbol)
{
    const char *kind = table_keyword(table, row, "kind");
    symbol->name = table_cell(table, row, "name");
    symbol->module = table_cell(table, row, "module");
    symbol->scope = table_keyword(table, row, "scope");
    symbol->note = table_cell(table, row, "note");
    symbol->is_function = !*kind || equal(kind, "function");
    symbol->other_addresses = json_object();
    if (!*table_cell(table, row, "address") && equal(kind, "data"))
        return false;
    if (!*symbol->name || !*table_cell(table, row, "address")) {
        report_failure(row->place, "table", "a symbol needs both an address and a name");
        return false;
    }
    if (!symbol->is_function && !equal(kind, "data")) {
        report_failure(row->place, "table", "kind is '%s'; it must be 'function' or 'data'", kind);
        return false;
    }
    return table_address(table, row, "address", &symbol->address) &&
        table_number(table, row, "size", INT64_MAX, &symbol->size) &&
        read_range(table, row, &symbol->first_line, &symbol->last_line) &&
        read_other_addresses(table, row, symbol->other_addresses);
}

static int compare_symbols(const void *left, const void *right)
{
    const Symbol *a = left, *b = right;
    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    return a->place.line - b->place.line;
}

static void read_symbols(Symbols *symbols, const Table *table)
{
    LIST(Symbol) rows = {0};
    EACH (row, table->rows) {
        Symbol symbol = {.place = row->place};
        if (read_symbol(table, row, &symbol))
            PUSH(rows, symbol);
    }
    SORT(rows, compare_symbols);
    EACH (symbol, rows)
        if (symbols->list.count && LAST(symbols->list).address == symbol->address)
            PUSH(LAST(symbols->list).aliases, symbol->name);
        else
            PUSH(symbols->list, *symbol);
    EACH (symbol, rows)
        if (!map_get(&symbols->by_name, symbol->name))
            map_put(&symbols->by_name, symbol->name, symbol_at(symbols, symbol->address));
}

static void add_decision(Symbol *symbol, Decision decision)
{
    EACH (known, symbol->decisions)
        if (known->first_line == decision.first_line && known->last_line == decision.last_line)
            return;
    PUSH(symbol->decisions, decision);
}

static void read_decision(Symbols *symbols, const Table *table, const TableRow *row)
{
    uint64_t address = 0;
    Decision decision = {.kind = table_keyword(table, row, "kind")};
    if (!table_address(table, row, "function", &address) ||
        !read_range(table, row, &decision.first_line, &decision.last_line))
        return;
    const Symbol *symbol = symbol_at(symbols, address);
    if (!symbol)
        report_failure(row->place, "table", "no symbol starts at %s", address_text(address));
    else if (!symbol_has_line(symbol, decision.first_line) ||
        !symbol_has_line(symbol, decision.last_line))
        report_failure(row->place, "table",
            "this decision lies outside %s, which is lines %u to %u", symbol->name,
            symbol->first_line, symbol->last_line);
    else
        add_decision(&symbols->list.at[symbol - symbols->list.at], decision);
}

const Symbols *symbols_parse(const char *symbols_text, const char *symbols_file,
    const char *decisions_text, const char *decisions_file)
{
    const size_t errors = error_count();
    Symbols *symbols = NEW(Symbols);
    Table table = table_parse(symbols_text, symbols_file, STRINGS("address", "name"));
    read_symbols(symbols, &table);
    if (decisions_text && error_count() == errors) {
        symbols->has_decisions = true;
        table = table_parse(decisions_text, decisions_file, STRINGS("function", "first_line"));
        EACH (row, table.rows)
            read_decision(symbols, &table, row);
    }
    symbols->broken = error_count() > errors;
    return symbols;
}

const Symbols *symbols_load(const Project *project)
{
    static const Symbols none = {.broken = true};
    const char *symbols = yaml_text(project->settings, "symbols", "spec/retail/symbols.tsv");
    const char *decisions = yaml_text(project->settings, "decisions", NULL);
    const char *symbols_text = read_text(project_path(project, symbols), symbols);
    const char *decisions_text =
        decisions ? read_text(project_path(project, decisions), decisions) : NULL;
    if (!symbols_text || (decisions && !decisions_text))
        return &none;
    return symbols_parse(symbols_text, symbols, decisions_text, decisions);
}
