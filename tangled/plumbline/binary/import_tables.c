/* Generated from spec/compiler/binary/52-import-tables.nw; edit that file, not this one. */
#include "binary/import.h"

static Strings split_cells(const char *line, char delimiter)
{
    const char meant[] = {',', delimiter, '"'}, hidden[] = "\xfd\xfe\xff";
    Buffer plain = {0};
    for (const char *at = line; *at; at++) {
        const char *escape = *at == '\\' ? memchr(meant, at[1], sizeof meant) : NULL;
        const char *after = escape ? at + 2 + strspn(at + 2, " ") : "";
        const bool escaped = escape && (*escape != '"' || (*after && *after != delimiter));
        buffer_add_bytes(&plain, escaped ? &hidden[escape - meant] : at, 1);
        at += escaped;
    }
    const char *cursor = buffer_text(&plain);
    const Strings cells = csv_record(&cursor, delimiter);
    EACH (cell, cells)
        for (char *mark = (char *)*cell; (mark = strpbrk(mark, hidden)); mark++)
            *mark = meant[strchr(hidden, *mark) - hidden];
    return cells;
}

typedef enum {
    COLUMN_ADDRESS,
    COLUMN_NAME,
    COLUMN_SIZE,
    COLUMN_TYPE,
    COLUMN_NAMESPACE,
    COLUMN_SEGMENT,
    COLUMN_COUNT
} Column;

static const char *const column_spellings[COLUMN_COUNT] = {
    "address|addr|location|start", "name|function name|symbol", "size|function size|length",
    "type|kind", "namespace", "segment"};

/* How a table is laid out. */
typedef struct {
    char delimiter;
    const ExportLine *first_row;
    size_t width;
    size_t columns[COLUMN_COUNT]; /* each counted from 1, or zero if the table lacks it */
    unsigned size_base;
} Layout;

/* A row's cell in a column, or "" if there is none. */
static const char *cell_in(const Layout *layout, Strings cells, Column column)
{
    size_t number = layout->columns[column];
    return number && number <= cells.count ? cells.at[number - 1] : "";
}

/* Text in plain lower case, with blanks for underscores and full stops. */
static const char *folded(const char *text)
{
    const char *plain = kept(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    return lower_case(trim(g_strdelimit(format("%s", plain ? plain : text), "_.", ' ')));
}

/* Takes the cells as a header; true if they name a column of addresses. */
static bool read_header(Layout *layout, Strings cells)
{
    layout->width = cells.count;
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        Strings spellings = split(column_spellings[column], '|');
        layout->columns[column] = 0;
        EACH (spelling, spellings)
            for (size_t i = 0; i < cells.count && !layout->columns[column]; i++)
                layout->columns[column] = equal(folded(cells.at[i]), *spelling) ? i + 1 : 0;
    }
    return layout->columns[COLUMN_ADDRESS] != 0;
}

static void identify_table(Import *import, Layout *layout, Strings header)
{
    const char *address = folded(cell_in(layout, header, COLUMN_ADDRESS));
    bool ida = equal(address, "start") &&
        equal(folded(cell_in(layout, header, COLUMN_SIZE)), "length");
    layout->size_base = ida ? 16 : 10;
    import->later_wins = equal(address, "address");
    import->format = ida ? "IDA's function list" : "a table of symbols";
    if (equal(address, "location"))
        import->format = "Ghidra's CSV";
}

#define IDA_ROW "(?i)^([^\t]*\t){2}( *\"?(0x|[0-9a-f]{2})[0-9a-f]{6}([0-9a-f]{8})?\"? *(\t|$)){2}"

static bool find_header(Import *import, Layout *layout)
{
    for (size_t i = 0; i < MIN(import->lines.count, 100); i++) {
        const ExportLine *line = &import->lines.at[i];
        const bool headless = regex_matches(line->text, IDA_ROW);
        for (const char *delimiter = "\t|,;"; *delimiter; delimiter++) {
            Strings header = headless ? STRINGS("name", "segment", "start", "length")
                                      : split_cells(line->text, *delimiter);
            if (!read_header(layout, header))
                continue;
            identify_table(import, layout, header);
            layout->delimiter = *delimiter;
            layout->first_row = headless ? line : line + 1;
            layout->width = headless ? SIZE_MAX : layout->width;
            return true;
        }
    }
    return false;
}

/* Whether a row belongs in the list at all, and if so whether it is a function. */
static bool classify_row(Place place, const char *type, bool *is_function)
{
    const char *key = format("|%s|", folded(type));
    *is_function = strstr("||function|thunk function|template|synthetic|library|stub|", key);
    if (*is_function || strstr("|data label|data|global|string|widechar|float|vtable|", key))
        return true;
    if (!strstr("|instruction label|label|line|external function|external data|external|import|"
                "import thunk|namespace|class|parameter|local var|",
            key))
        report_warning(place, "import-type", "left out: '%s' is not a known type of symbol", type);
    return false;
}

static void read_row(Import *import, const Layout *layout, Place place, Strings cells)
{
    while (cells.count > layout->width && !*LAST(cells))
        cells.count--;
    if (cells.count > layout->width) {
        report_failure(place, "import-row",
            "this row has %zu cells and the header %zu; put quotes around a name that holds '%c'",
            cells.count, layout->width, layout->delimiter);
        return;
    }
    ImportedSymbol symbol = {.name = cell_in(layout, cells, COLUMN_NAME), .space = "", .place = place};
    const char *address = cell_in(layout, cells, COLUMN_ADDRESS),
               *size = cell_in(layout, cells, COLUMN_SIZE);
    if (starts_with(address, "External[") ||
        equal(cell_in(layout, cells, COLUMN_SEGMENT), "extern") ||
        !classify_row(place, cell_in(layout, cells, COLUMN_TYPE), &symbol.is_function))
        return;
    symbol.untyped = !*cell_in(layout, cells, COLUMN_TYPE) && !*size;
    if (strchr(address, ':')) {
        symbol.space = text_until(address, ":");
        address = strrchr(address, ':') + 1;
    }
    const char *scope = cell_in(layout, cells, COLUMN_NAMESPACE);
    if (*scope && !equal(scope, "Global"))
        symbol.name = format("%s::%s", scope, symbol.name);
    if (import_field(place, "address", address, 16, &symbol.address) &&
        (!*size || import_field(place, "size", size, layout->size_base, &symbol.size)))
        PUSH(import->symbols, symbol);
}

bool import_delimited(Import *import)
{
    Layout layout = {0};
    if (!find_header(import, &layout))
        return false;
    for (const ExportLine *line = layout.first_row; line <= &LAST(import->lines); line++) {
        const char *text = trim(line->text);
        Strings cells = split_cells(line->text, layout.delimiter);
        if (*text != '#' && !starts_with(text, "//") && !is_blank(join(cells, "")))
            read_row(import, &layout, line->place, cells);
    }
    return true;
}
