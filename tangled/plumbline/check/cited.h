/* Generated from spec/compiler/check/62-cited.nw; edit that file, not this one. */
#pragma once

#include "check/mentions.h"

/* A retail function that a text names. */
typedef struct {
    SymbolList symbols; /* several, for an overloaded name that no right address settles */
    Place place;
    const char *fault; /* why the address beside it is wrong, or null */
} Cited;

typedef LIST(Cited) CitedList;

CitedList find_cited(const Lexicon *lexicon, const char *text, const char *file);

/* Whether an address is in a function: null if not, "" in the table's own build, else the build. */
const char *build_holding(const Symbols *symbols, const Symbol *symbol, uint64_t address);

/* The rows that cite a function, or change one of ours that carries it out. */
RowSet rows_touching(const Model *model, const Symbol *symbol);
