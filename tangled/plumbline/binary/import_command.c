/* Generated from spec/compiler/binary/58-import-command.nw; edit that file, not this one. */
#include "binary/import.h"
#include "binary/import_rows.h"

static json_t *imported_json(const Import *import)
{
    json_t *functions = json_array();
    EACH (symbol, import->symbols)
        json_array_append_new(functions,
            json_pack("{ss so sb ss ss ss}", "address", format("0x%08" PRIx64, symbol->address),
                "size", symbol->size ? json_integer((json_int_t)symbol->size) : json_null(),
                "size_inferred", symbol->size_inferred, "name", symbol->name, "module", symbol->space,
                "note", join(symbol->notes, "; ")));
    return json_pack("{si ss so}", "format", 1, "source", import->format, "functions", functions);
}

static bool reads_as_symbols(Import trial, const char *text)
{
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const bool understood = import_symbols(&trial, text);
    divert_diagnostics(before);
    return understood;
}

static int run_import(const Invocation *invocation)
{
    if (invocation->operands.count != 1)
        return misuse(invocation, "name one file to import");
    const char *path = invocation->operands.at[0];
    Import import = {.file = path, .bases = option_values(invocation, "base")};
    uint64_t start = 0;
    EACH (base, import.bases)
        if (!parse_number(strchr(*base, '=') ? strchr(*base, '=') + 1 : *base, 16, &start))
            return misuse(invocation, "the base '%s' is not a hex address", *base);
    EACH (text, option_words(invocation, "code")) {
        const Strings ends = split(*text, '-');
        CodeRange range = {0};
        if (ends.count != 2 || !parse_number(ends.at[0], 16, &range.start) ||
            !parse_number(ends.at[1], 16, &range.end) || range.start >= range.end)
            return misuse(invocation, "'%s' is no range of hex addresses, such as 0x401000-0x480000",
                *text);
        PUSH(import.code, range);
    }
    const char *text = read_text(equal(path, "-") ? "/dev/stdin" : path, path);
    const Tables tables = text ? markdown_tables(text, path) : (Tables){0};
    if (tables.count && !reads_as_symbols(import, text))
        return import_rows(invocation, tables);
    if (!text || !import_symbols(&import, text))
        return STATUS_FAILURE;
    if (invocation->json)
        print_result(imported_json(&import));
    else
        fputs(import_table(&import), stdout);
    return STATUS_OK;
}

const Command import_command = {
    .name = "import",
    .operands = "FILE",
    .summary = "turn a symbol export into a table, or a table of divergences into rows",
    .details = "Reads Ghidra's CSV, IDA's function list and map, MSVC and lld maps, nm -S, splat,\n"
               "dtk and reccmp. A FILE of - is standard input.\n"
               "Each line of a Markdown table of divergences becomes a filed row of the register.",
    .options = (const Option[]){
        {"base", "[SEG=]ADDR", "where relative addresses start (IDA's map, dtk's modules)"},
        {"code", "START-END", "where the code lies; symbols elsewhere are data (may be repeated)"},
        {"port", "PORT", "the port whose divergences these are"},
        {"dry-run", NULL, "say which rows would be filed; write nothing"},
        {0}},
    .run = run_import};
