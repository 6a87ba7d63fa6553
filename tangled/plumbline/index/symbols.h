/* Generated from spec/compiler/index/22-symbols.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The path of the table of symbols, from the project's top. */
const char *symbols_path(const Project *project);

/* Reads the tables that the settings name. Faults are reported. */
Symbols symbols_load(const Project *project);

/* The same from text; the decisions may be null. */
Symbols symbols_parse(const char *symbols, const char *symbols_file, const char *decisions,
    const char *decisions_file);

/* Fills in the callees and callers from a table with the columns `caller` and `callee`. */
void symbols_read_calls(const Symbols *symbols, const Project *project, const char *path);

/* The functions that a word stands for: a name with or without its class, an address in any
   build, or a line of the decompile as L123. */
SymbolList symbols_matching(const Symbols *symbols, const char *word);
