/* Generated from spec/compiler/binary/62-import-rows.nw; edit that file, not this one. */
#pragma once

#include "binary/markdown_tables.h"

/* Files a row for each line of the tables, and prints what it did. Returns the exit status. */
int import_rows(const Invocation *invocation, Tables tables);
