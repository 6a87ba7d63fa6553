/* Generated from spec/compiler/index/31-tables.nw; edit that file, not this one. */
#include "index/table.h"

#include "index/citation.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A position in the table's text. */
typedef struct {
    const char *next;
    int line;
    char separator;
} Reader;

/* The cell at the reader, if it is properly quoted; otherwise null, and nothing is consumed. */
static const char *read_quoted(Reader *reader)
{
    const char *start = reader->next + strspn(reader->next, " ");
    if (*start != '"')
        return NULL;
    const char *end = strchr(start + 1, '"');
    while (end && end[1] == '"')
        end = strchr(end + 2, '"');
    const char *after = end ? end + 1 + strspn(end + 1, " ") : NULL;
    if (!after || (*after && *after != '\n' && *after != reader->separator))
        return NULL;
    for (const char *c = start; c < end; c++)
        reader->line += *c == '\n';
    reader->next = after;
    return replace_all(copy_text(start + 1, (size_t)(end - start - 1)), "\"\"", "\"");
}

static Strings read_record(Reader *reader)
{
    Strings cells = {0};
    do {
        const char *cell = read_quoted(reader);
        if (!cell) {
            const size_t length = strcspn(reader->next, (char[]){reader->separator, '\n', '\0'});
            cell = copy_text(reader->next, length);
            reader->next += length;
        }
        PUSH(cells, squeeze_blanks(cell));
    } while (*reader->next && *reader->next++ == reader->separator);
    reader->line++;
    return cells;
}

static const char *column_name(const char *heading)
{
    char *name = trim(heading + strspn(heading, "#"));
    for (char *c = name; *c; c++)
        *c = (char)(*c == ' ' || *c == '-' ? '_' : tolower((unsigned char)*c));
    return name;
}

static Strings column_names(Strings headings)
{
    Strings names = {0};
    EACH (heading, headings)
        PUSH(names, column_name(*heading));
    return names;
}

static bool names_all(Strings columns, Strings required)
{
    EACH (name, required)
        if (!strings_contain(columns, *name))
            return false;
    return true;
}

static bool is_newer_format(const char *line, Place place)
{
    const char *mark = "# format:";
    line += *line == '"';
    if (!starts_with(line, mark) || strtol(line + strlen(mark), NULL, 10) <= 1)
        return false;
    report_failure(place, "format", "this table is in a newer format than 1; upgrade plumbline");
    return true;
}

static bool columns_are_distinct(Strings columns, Place place)
{
    for (size_t i = 0; i < columns.count; i++)
        if (*columns.at[i] && strings_contain((Strings){columns.at, i, i}, columns.at[i])) {
            report_failure(place, "table", "two columns are named '%s'", columns.at[i]);
            return false;
        }
    return true;
}

/* Leaves the reader below the header and returns its columns; none after an error message. */
static Strings find_header(Reader *reader, const char *file, Strings required)
{
    enum {
        LINES_SEARCHED = 100
    };
    const char *line = reader->next;
    for (int number = 1; *line && number <= LINES_SEARCHED; number++) {
        const Place place = {file, number, 0};
        if (is_newer_format(line, place))
            return (Strings){0};
        for (const char *separator = "\t,;|"; *separator; separator++) {
            *reader = (Reader){line, number, *separator};
            const Strings columns = column_names(read_record(reader));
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
            equal(column_name(table_cell(&table, &row, required.at[0])), required.at[0]))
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
    char *keyword = copy_text(cell, strlen(cell) - ends_with(cell, "."));
    for (char *c = keyword; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return keyword;
}

static const char *plain_digits(const char *cell)
{
    Buffer digits = {0};
    cell = replace_all(cell, "\u2019", "'");
    for (const char *c = cell + strspn(cell, "'+"); *c; c++) {
        const size_t run = strspn(c + 1, "0123456789");
        if (digits.size && strchr(",. '", *c) && run == 3)
            continue;
        if (digits.size && strchr(",.", *c) && strspn(c + 1, "0") == strlen(c + 1))
            break;
        buffer_add_char(&digits, *c);
    }
    return buffer_text(&digits);
}

static bool read_digits(const char *digits, int base, uint64_t *number)
{
    errno = 0;
    *number = strtoull(digits, NULL, base);
    return *digits && errno == 0 &&
        strspn(digits, base == 16 ? "0123456789abcdefABCDEF" : "0123456789") == strlen(digits);
}

static bool has_hex_prefix(const char *text)
{
    return starts_with(text, "0x") || starts_with(text, "0X");
}

bool table_number(const Table *table, const TableRow *row, const char *column, uint64_t limit,
    uint64_t *number)
{
    const char *cell = table_cell(table, row, column);
    const bool read = has_hex_prefix(cell) ? read_digits(cell + 2, 16, number)
                                           : read_digits(plain_digits(cell), 10, number);
    if (!*cell || (read && *number <= limit))
        return true;
    report_failure(row->place, "table", "%s is '%s', which is %s", column, cell,
        read ? "too large" : "no whole number");
    return false;
}

bool table_address(const Table *table, const TableRow *row, const char *column, uint64_t *address)
{
    const char *cell = table_cell(table, row, column);
    cell += *cell == '\'';
    const bool prefixed = has_hex_prefix(cell);
    const bool whole = prefixed || strlen(cell) == 8 || strlen(cell) == 16;
    if ((read_digits(cell + (prefixed ? 2 : 0), 16, address) && whole) || !*cell)
        return true;
    report_failure(row->place, "table", "%s is '%s', which is no address; write it as 0x00401000",
        column, cell);
    return false;
}
