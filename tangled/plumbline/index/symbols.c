/* Generated from spec/compiler/index/22-symbols.nw; edit that file, not this one. */
#include "index/symbols.h"

#include "index/table.h"

#include <limits.h>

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
    return report_failure(row->place, "table", "lines %u to %u are no range", *first, *last);
}

static bool read_numbers(const Table *table, const TableRow *row, Symbol *symbol)
{
    uint64_t module_line = 0;
    bool read = table_address(table, row, "address", &symbol->address) &&
        table_number(table, row, "size", INT64_MAX, &symbol->size) &&
        read_range(table, row, &symbol->first_line, &symbol->last_line) &&
        table_number(table, row, "module_line", INT_MAX, &module_line);
    symbol->module_line = (unsigned)module_line;
    EACH (column, table->columns)
        if (read && starts_with(*column, "address_") && *table_cell(table, row, *column)) {
            PUSH(symbol->other_addresses, (OtherAddress){.build = *column + strlen("address_")});
            read = table_address(table, row, *column, &LAST(symbol->other_addresses).address);
        }
    return read;
}

static bool read_symbol(const Table *table, const TableRow *row, Symbol *symbol)
{
    const char *kind = table_keyword(table, row, "kind");
    const bool has_address = *table_cell(table, row, "address");
    *symbol = (Symbol){.name = table_cell(table, row, "name"),
        .module = table_cell(table, row, "module"),
        .scope = table_keyword(table, row, "scope"),
        .note = table_cell(table, row, "note"),
        .is_function = !*kind || equal(kind, "function"),
        .place = row->place};
    if (!has_address && equal(kind, "data"))
        return false;
    if (!*symbol->name || !has_address)
        return report_failure(row->place, "table", "a symbol needs both an address and a name");
    if (!symbol->is_function && !equal(kind, "data"))
        return report_failure(row->place, "table",
            "kind is '%s'; it must be 'function' or 'data'", kind);
    return read_numbers(table, row, symbol);
}

static int compare_symbols(const void *left, const void *right)
{
    const Symbol *a = left, *b = right;
    return a->address != b->address ? ORDER(a->address, b->address) : a->place.line - b->place.line;
}

static Symbols read_symbols(Table table)
{
    Symbol *all = NEW_ARRAY(Symbol, table.rows.count);
    size_t count = 0;
    EACH (row, table.rows)
        count += read_symbol(&table, row, &all[count]);
    list_sort(all, count, sizeof *all, compare_symbols);
    Symbols symbols = {.list = {all, 0, count}};
    for (size_t i = 0; i < count; i++)
        if (symbols.list.count && LAST(symbols.list).address == all[i].address)
            PUSH(LAST(symbols.list).aliases, all[i].name);
        else
            all[symbols.list.count++] = all[i];
    return symbols;
}

static void add_decision(Symbol *symbol, Decision decision)
{
    EACH (known, symbol->decisions)
        if (known->first_line == decision.first_line && known->last_line == decision.last_line)
            return;
    PUSH(symbol->decisions, decision);
}

static void read_decisions(const Symbols *symbols, Table table)
{
    EACH (row, table.rows) {
        uint64_t address = 0;
        Decision decision = {.kind = table_keyword(&table, row, "kind")};
        if (!table_address(&table, row, "function", &address) ||
            !read_range(&table, row, &decision.first_line, &decision.last_line))
            continue;
        Symbol *symbol = symbol_at(symbols, address);
        if (!symbol)
            report_failure(row->place, "table", "no symbol starts at %s", address_text(address));
        else if (!symbol_has_line(symbol, decision.first_line) ||
            !symbol_has_line(symbol, decision.last_line))
            report_failure(row->place, "table",
                "this decision lies outside %s, which is lines %u to %u", symbol->name,
                symbol->first_line, symbol->last_line);
        else
            add_decision(symbol, decision);
    }
}

Symbols symbols_parse(const char *symbols_text, const char *symbols_file,
    const char *decisions_text, const char *decisions_file)
{
    const size_t errors = error_count();
    Symbols symbols = read_symbols(table_parse(symbols_text, symbols_file, STRINGS("address", "name")));
    symbols.has_decisions = decisions_text && error_count() == errors;
    if (symbols.has_decisions)
        read_decisions(&symbols,
            table_parse(decisions_text, decisions_file, STRINGS("function", "first_line")));
    symbols.broken = error_count() > errors;
    return symbols;
}

const char *symbols_path(const Project *project)
{
    return yaml_text(project->settings, "symbols", "spec/retail/symbols.tsv");
}

Symbols symbols_load(const Project *project)
{
    const char *symbols = symbols_path(project);
    const char *decisions = yaml_text(project->settings, "decisions", NULL);
    const char *symbols_text = read_text(project_path(project, symbols), symbols);
    const char *decisions_text =
        decisions ? read_text(project_path(project, decisions), decisions) : NULL;
    if (!symbols_text || (decisions && !decisions_text))
        return (Symbols){.broken = true};
    return symbols_parse(symbols_text, symbols, decisions_text, decisions);
}

void symbols_read_calls(const Symbols *symbols, const Project *project, const char *path)
{
    const char *text = path ? read_text(project_path(project, path), path) : NULL;
    const Table table = text ? table_parse(text, path, STRINGS("caller", "callee")) : (Table){0};
    EACH (row, table.rows) {
        Symbol *caller =
            symbol_containing(symbols, g_ascii_strtoull(table_cell(&table, row, "caller"), NULL, 16));
        Symbol *callee =
            symbol_containing(symbols, g_ascii_strtoull(table_cell(&table, row, "callee"), NULL, 16));
        if (!caller || !callee) {
            report_error(row->place, "dead-link", "the %s is not in the table of symbols",
                caller ? "callee" : "caller");
        } else if (!caller->callees.count || LAST(caller->callees) != callee) {
            PUSH(caller->callees, callee);
            PUSH(callee->callers, caller);
        }
    }
}

static const Symbol *symbol_in_any_build(const Symbols *symbols, uint64_t address)
{
    const Symbol *found = symbol_containing(symbols, address);
    if (found && found->address == address)
        return found;
    EACH (symbol, symbols->list)
        EACH (other, symbol->other_addresses) {
            if (address == other->address)
                return symbol;
            if (!found && address - other->address < symbol->size)
                found = symbol;
        }
    return found;
}

SymbolList symbols_matching(const Symbols *symbols, const char *word)
{
    char *end = NULL;
    uint64_t line = 0;
    const uint64_t address = g_ascii_strtoull(word + (*word == '@'), &end, 16);
    const Symbol *holder = *end ? NULL : symbol_in_any_build(symbols, address);
    if (*word == 'L' && parse_number(word + 1, 10, &line) && line <= INT_MAX)
        holder = symbol_of_line(symbols, (unsigned)line);
    const char *method = format("::%s", word);
    SymbolList found = {0};
    EACH (symbol, symbols->list)
        if (symbol->is_function &&
            (symbol == holder || symbol_is_named(symbol, word) || ends_with(symbol->name, method)))
            PUSH(found, symbol);
    return found;
}
