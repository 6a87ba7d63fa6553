/* Generated from spec/compiler/binary/60-markdown-tables.nw; edit that file, not this one. */
#include "binary/import_rows.h"

static bool is_rule(const char *line)
{
    return strchr(line, '-') && strchr(line, '|') && !line[strspn(line, "|-: \t")];
}

static Strings cut_at_bars(const char *line, bool spare_code)
{
    Strings cells = {0};
    Buffer cell = {0};
    bool in_code = false;
    for (const char *c = line + (*line == '|'); *c; c++) {
        in_code ^= spare_code && *c == '`';
        if (*c == '|' && !in_code) {
            PUSH(cells, trim(buffer_text(&cell)));
            cell = (Buffer){0};
        } else {
            c += starts_with(c, "\\|");
            buffer_add_char(&cell, *c);
        }
    }
    if (cell.size)
        PUSH(cells, trim(cell.data));
    return cells;
}

static Strings cells_of(const char *line, size_t count)
{
    Strings cells = cut_at_bars(line, false);
    cells = cells.count > count ? cut_at_bars(line, true) : cells;
    for (; cells.count > MAX(count, 1); cells.count--)
        cells.at[cells.count - 2] = format("%s | %s", cells.at[cells.count - 2], LAST(cells));
    while (cells.count < count)
        PUSH(cells, "");
    return cells;
}

Tables markdown_tables(const char *text, const char *file)
{
    const Strings lines = split_lines(text);
    Tables tables = {0};
    bool in_fence = false, in_table = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = trim(lines.at[i]);
        in_fence ^= starts_with(line, "```") || starts_with(line, "~~~");
        if (in_fence || !strchr(line, '|')) {
            in_table = false;
        } else if (in_table) {
            const Strings cells = cells_of(line, LAST(tables).columns.count);
            PUSH(LAST(tables).rows, (TableRow){cells, {file, (int)i + 1, 0}});
        } else if (i + 1 < lines.count && is_rule(lines.at[i + 1])) {
            PUSH(tables, (Table){.columns = cut_at_bars(line, false)});
            in_table = true;
            i++;
        }
    }
    return tables;
}
