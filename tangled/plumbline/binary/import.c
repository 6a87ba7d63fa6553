/* Generated from spec/compiler/binary/50-import.nw; edit that file, not this one. */
#include "binary/import.h"

bool import_field(Place place, const char *what, const char *text, unsigned base, uint64_t *value)
{
    const bool is_float = base == 10 && ends_with(text, ".0"); /* as a script prints them */
    if (parse_number(is_float ? copy_text(text, strlen(text) - 2) : text, base, value))
        return true;
    return report_failure(place, "import-number", "the %s '%s' is not a %s number%s", what, text,
        base == 16 ? "hex" : "whole",
        strpbrk(text, ".,+") ? "; if a spreadsheet rewrote it, export the file again" : "");
}

bool import_base(const Import *import, const char *segment, bool is_main, uint64_t *start)
{
    EACH (base, import->bases) {
        Strings parts = split(*base, '=');
        uint64_t given = 0, wanted = 0;
        bool same = equal(parts.at[0], segment) ||
            (parse_number(parts.at[0], 16, &given) && parse_number(segment, 16, &wanted) &&
                given == wanted);
        if (parts.count == 1 ? is_main : same)
            return parse_number(LAST(parts), 16, start);
    }
    return false;
}

static void keep_to_the_code(Import *import)
{
    Map spaces = {0};
    EACH (symbol, import->symbols) {
        bool inside = !import->code.count;
        EACH (range, import->code)
            inside |= range->start <= symbol->address && symbol->address < range->end;
        symbol->is_function &= inside;
        map_put(&spaces, symbol->space, symbol);
    }
    EACH (space, spaces.entries)
        EACH (range, import->code)
            PUSH(import->symbols,
                (ImportedSymbol){.name = "", .space = space->key, .address = range->end});
}

static void warn_of_guesses(const Import *import)
{
    const ImportedSymbol *first = NULL, *last = NULL, *example = NULL;
    EACH (symbol, import->symbols) {
        last = symbol->is_function && !symbol->untyped ? symbol : last;
        first = first ? first : last;
    }
    size_t count = 0;
    EACH (symbol, import->symbols) {
        if (!symbol->is_function || !symbol->untyped || (first && first < symbol && symbol < last))
            continue;
        example = !example || symbol->size > example->size ? symbol : example;
        count++;
    }
    if (example && !import->code.count)
        report_warning(example->place, "import-untyped",
            "%zu untyped symbol%s taken for %s, such as %s%s; if some are data, give the "
            "code's range, as in --code 0x401000-0x480000",
            count, count == 1 ? " was" : "s were", count == 1 ? "a function" : "functions",
            example->name,
            example->size ? format(" with %" PRIu64 " bytes", example->size) : "");
}

static int compare_imported(const void *left, const void *right)
{
    const ImportedSymbol *a = left, *b = right;
    int by_space = strcmp(a->space, b->space);
    if (by_space)
        return by_space;
    if (a->address != b->address)
        return ORDER(a->address, b->address);
    return ORDER(a->place.line, b->place.line);
}

/* Folds a later symbol into an earlier one at the same address. */
static void merge_symbol(ImportedSymbol *earlier, ImportedSymbol later, bool later_wins)
{
    if (later_wins || (later.is_function && !earlier->is_function)) {
        later.size = later.size || !later_wins ? later.size : earlier->size;
        later.name = *later.name ? later.name : earlier->name;
        *earlier = later;
    } else if (later.is_function) {
        earlier->size = earlier->size ? earlier->size : later.size;
        earlier->untyped &= later.untyped;
        if (*later.name && !equal(later.name, earlier->name))
            PUSH(earlier->aliases, later.name);
    }
}

static void merge_repeats(Import *import)
{
    SORT(import->symbols, compare_imported);
    ImportedSymbols merged = {0};
    EACH (symbol, import->symbols) {
        if (merged.count && LAST(merged).address == symbol->address &&
            equal(LAST(merged).space, symbol->space))
            merge_symbol(&LAST(merged), *symbol, import->later_wins);
        else
            PUSH(merged, *symbol);
    }
    EACH (symbol, merged)
        if (!*symbol->name)
            symbol->name = format("sub_%08" PRIx64, symbol->address);
    import->symbols = merged;
}

static void infer_sizes(const Import *import)
{
    EACH (symbol, import->symbols) {
        const bool is_last = symbol == &LAST(import->symbols) || !equal(symbol[1].space, symbol->space);
        const ImportedSymbol *next = is_last ? NULL : symbol + 1;
        if (symbol->size > UINT32_MAX) {
            report_failure(symbol->place, "import-number", "a size of 4 GiB or more cannot be right");
        } else if (!symbol->size && next && next->address - symbol->address <= UINT32_MAX) {
            symbol->size = next->address - symbol->address;
            symbol->size_inferred = true;
            PUSH(symbol->notes, "size inferred: at most the distance to what follows");
        } else if (!symbol->size) {
            PUSH(symbol->notes, "size unknown: nothing follows to infer it from");
        } else if (next && next->is_function && symbol->size > next->address - symbol->address) {
            PUSH(symbol->notes, format("runs into %s: the body may be split", next->name));
        }
    }
}

bool import_symbols(Import *import, const char *text)
{
    size_t errors = error_count();
    EACH (line, split_lines(replace_all(text, "\xc2\xa0", " "))) {
        const Place place = {import->file, (int)import->lines.count + 1, 0};
        const bool is_fence = starts_with(*line, "```"); /* as pasted from Markdown */
        PUSH(import->lines, (ExportLine){is_fence ? "" : *line, place});
    }
    if (!import_linker_map(import) && !import_assignments(import) && !import_nm(import) &&
        !import_delimited(import))
        return report_failure(in_file(import->file), "import-format",
            "%s; expected a CSV from Ghidra or reccmp with its header, IDA's function list or map, "
            "a linker's map, the output of nm, or the symbols of splat or dtk",
            is_blank(text) ? "this file is empty" : "this is not a known kind of symbol export");
    if (import->bases.count && !import->relative)
        report_warning(in_file(import->file), "import-base",
            "--base is ignored: these addresses are absolute");
    keep_to_the_code(import);
    merge_repeats(import);
    infer_sizes(import);
    warn_of_guesses(import);
    ImportedSymbols functions = {0};
    EACH (symbol, import->symbols) {
        if (!symbol->is_function)
            continue;
        PUSH(functions, *symbol);
        EACH (alias, symbol->aliases) {
            PUSH(functions, *symbol);
            LAST(functions).name = *alias;
        }
    }
    import->symbols = functions;
    if (!functions.count && error_count() == errors)
        report_failure(in_file(import->file), "import-empty", "this reads as %s, but lists no function",
            import->format);
    return error_count() == errors;
}

/* Text that can stand in one cell, and be read back as it was. */
static const char *cell_text(const char *text)
{
    text = printable(replace_all(text, "\t", " "));
    return *text == '"' ? format("\"%s\"", replace_all(text, "\"", "\"\"")) : text;
}

const char *import_table(const Import *import)
{
    int digits = 8;
    EACH (symbol, import->symbols)
        digits = symbol->address > UINT32_MAX ? 16 : digits;
    Buffer table = {0};
    buffer_add(&table, "address\tsize\tname\tmodule\tnote\n");
    EACH (symbol, import->symbols)
        buffer_printf(&table, "0x%0*" PRIx64 "\t%s\t%s\t%s\t%s\n", digits, symbol->address,
            symbol->size ? format("%" PRIu64, symbol->size) : "", cell_text(symbol->name),
            cell_text(symbol->space), cell_text(join(symbol->notes, "; ")));
    return table.data;
}
