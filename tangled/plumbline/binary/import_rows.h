/* Generated from spec/compiler/binary/62-import-rows.nw; edit that file, not this one. */
#pragma once

#include "index/table.h"

typedef LIST(Table) Tables;

/* The tables of a page, with their headers as typed. Every row has a cell for each column. */
Tables markdown_tables(const char *text, const char *file);

/* Files a row for each line of the tables, and prints what it did. Returns the exit status. */
int import_rows(const Invocation *invocation, Tables tables);
