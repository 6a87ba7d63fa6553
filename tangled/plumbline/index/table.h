/* Generated from spec/compiler/index/20-table.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

/* One row below the header. */
typedef struct {
    Strings cells;
    Place place;
} TableRow;

/* A table whose columns are known by name: in lower case, with _ for blanks and hyphens. */
typedef struct {
    Strings columns;
    LIST(TableRow) rows;
} Table;

/* Parses text separated by tabs, commas or semicolons, whose header names the required columns.
   Faults are reported, and faulty rows left out. */
Table table_parse(const char *text, const char *file, Strings required);

/* A cell without blanks around it; "" if the row or the table lacks the column. */
const char *table_cell(const Table *table, const TableRow *row, const char *column);

/* A cell that holds a keyword: in lower case, and without a full stop after it. */
const char *table_keyword(const Table *table, const TableRow *row, const char *column);

/* A cell as a whole number up to `limit`, or as an address; 0 if it is empty.
   False after an error message. */
bool table_number(const Table *table, const TableRow *row, const char *column, uint64_t limit,
    uint64_t *number);
bool table_address(const Table *table, const TableRow *row, const char *column, uint64_t *address);
