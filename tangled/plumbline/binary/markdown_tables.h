/* Generated from spec/compiler/binary/60-markdown-tables.nw; edit that file, not this one. */
#pragma once

#include "index/table.h"

typedef LIST(Table) Tables;

/* The tables of a page, with their headers as typed. Every row has a cell for each column. */
Tables markdown_tables(const char *text, const char *file);
