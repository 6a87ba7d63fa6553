/* Generated from spec/compiler/base/54-csv.nw; edit that file, not this one. */
#include "base/csv.h"

#include <csv.h>

static void take_cell(void *text, size_t size, void *cell)
{
    *(const char **)cell = g_strstrip(copy_text(text, size));
}

/* The quoted cell at the cursor, which is left on what ends it; or null, and then it stays. */
static const char *strict_cell(const char **cursor, const char *stops)
{
    const char *cell = NULL, *at = *cursor + strspn(*cursor, " ");
    struct csv_parser parser;
    if (*at != '"' || csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI) != 0)
        return NULL;
    csv_set_delim(&parser, (unsigned char)stops[0]);
    for (;; at++) {
        const size_t size = strcspn(at, stops), fed = size + (at[size] != '\0');
        if (csv_parse(&parser, at, fed, take_cell, NULL, &cell) != fed)
            break;
        at += size;
        if (!*at)
            csv_fini(&parser, take_cell, NULL, &cell);
        if (cell || !*at)
            break;
    }
    csv_free(&parser);
    *cursor = cell ? at : *cursor;
    return cell;
}

Strings csv_record(const char **cursor, char separator)
{
    const char stops[] = {separator, '\n', '\0'};
    Strings cells = {0};
    do {
        const char *cell = strict_cell(cursor, stops);
        if (!cell) {
            const size_t size = strcspn(*cursor, stops);
            cell = g_strstrip(copy_text(*cursor, size));
            *cursor += size;
        }
        PUSH(cells, cell);
    } while (**cursor && *(*cursor)++ == separator);
    return cells;
}
