/* Generated from spec/compiler/index/20-table.nw; edit that file, not this one. */
#include "index/table.h"

#include "index/reference.h"

/* A position in the table's text. */
typedef struct {
    const char *next;
    int line;
    char separator;
} Reader;

static Strings read_record(Reader *reader)
{
    const char *start = reader->next;
    const Strings cells = csv_record(&reader->next, reader->separator);
    EACH (cell, cells)
        if (!g_str_is_ascii(*cell) || strpbrk(*cell, " \t\r\n"))
            *cell = squeeze_blanks(*cell);
    while (start < reader->next)
        reader->line += *start++ == '\n';
    return cells;
}

static const char *column_name(const char *heading)
{
    return lower_case(g_strdelimit(trim(heading + strspn(heading, "#")), " -", '_'));
}

static bool names_all(Strings columns, Strings required)
{
    EACH (name, required)
        if (!strings_contain(columns, *name))
            return false;
    return true;
}

static bool columns_are_distinct(Strings columns, Place place)
{
    for (size_t i = 0; i < columns.count; i++)
        if (*columns.at[i] && strings_contain((Strings){columns.at, i, i}, columns.at[i]))
            return report_failure(place, "table", "two columns are named '%s'", columns.at[i]);
    return true;
}

/* Leaves the reader below the header and returns its columns; none after an error message. */
static Strings find_header(Reader *reader, const char *file, Strings required)
{
    const int lines_searched = 100;
    const char *line = reader->next;
    for (int number = 1; *line && number <= lines_searched; number++) {
        const Place place = {file, number, 0};
        if (regex_matches(text_until(line, "\n"), "^\"?# format:\\s*0*([2-9]|[1-9][0-9])")) {
            report_failure(place, "format",
                "this table is in a newer format than 1; upgrade plumbline");
            return (Strings){0};
        }
        for (const char *separator = "\t,;|"; *separator; separator++) {
            *reader = (Reader){line, number, *separator};
            const Strings columns = read_record(reader);
            EACH (column, columns)
                *column = column_name(*column);
            if (names_all(columns, required))
                return columns_are_distinct(columns, place) ? columns : (Strings){0};
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    report_failure((Place){file, 1, 0}, "table",
        "no header names the columns %s, separated by tabs, commas or semicolons",
        join(required, ", "));
    return (Strings){0};
}

static bool is_heading(const char *cell, const char *column)
{
    return !g_ascii_isdigit(*cell) && equal(column_name(cell), column);
}

Table table_parse(const char *text, const char *file, Strings required)
{
    Reader reader = {text, 1, '\t'};
    Table table = {.columns = find_header(&reader, file, required)};
    while (table.columns.count && *reader.next) {
        TableRow row = {.place = {file, reader.line, 0}};
        row.cells = read_record(&reader);
        while (row.cells.count && !*LAST(row.cells))
            row.cells.count--;
        if (!row.cells.count || starts_with(row.cells.at[0], "#") ||
            is_heading(table_cell(&table, &row, required.at[0]), required.at[0]))
            continue;
        if (row.cells.count <= table.columns.count)
            PUSH(table.rows, row);
        else
            report_failure(row.place, "table", "this row has %zu cells, but the header only %zu",
                row.cells.count, table.columns.count);
    }
    return table;
}

const char *table_cell(const Table *table, const TableRow *row, const char *column)
{
    for (size_t i = 0; i < table->columns.count && i < row->cells.count; i++)
        if (equal(table->columns.at[i], column))
            return row->cells.at[i];
    return "";
}

const char *table_keyword(const Table *table, const TableRow *row, const char *column)
{
    const char *cell = table_cell(table, row, column);
    return lower_case(copy_text(cell, strlen(cell) - ends_with(cell, ".")));
}

/* A leading quote or sign, a mark between thousands, or an empty fraction. */
#define NUMBER_MARKS "^['\u2019+]+|(?<=[0-9])([,. '\u2019](?=[0-9]{3}(?![0-9]))|[,.]0*$)"

bool table_number(const Table *table, const TableRow *row, const char *column, uint64_t limit,
    uint64_t *number)
{
    const char *cell = table_cell(table, row, column);
    const bool has_marks = strpbrk(cell, "'+,. \u2019") && !starts_with(lower_case(cell), "0x");
    const bool read = parse_number(has_marks ? regex_replace(cell, NUMBER_MARKS, "") : cell, 10, number);
    if (!*cell || (read && *number <= limit))
        return true;
    return report_failure(row->place, "table", "%s is '%s', which is %s", column, cell,
        read ? "too large" : "no whole number");
}

bool table_address(const Table *table, const TableRow *row, const char *column, uint64_t *address)
{
    const char *cell = table_cell(table, row, column);
    cell += *cell == '\'';
    const bool whole = strpbrk(cell, "xX") || strlen(cell) == 8 || strlen(cell) == 16;
    if ((parse_number(cell, 16, address) && whole) || !*cell)
        return true;
    return report_failure(row->place, "table",
        "%s is '%s', which is no address; write it as 0x00401000", column, cell);
}
