/* Generated from spec/compiler/register/51-function-report.nw; edit that file, not this one. */
#pragma once

#include "index/decompile.h"

/* The retail functions that a word may mean: an address of any build, a line of the decompile,
   retail's name, or the name of a function of ours. */
SymbolList functions_meant(const Model *model, const char *word);

/* One of them, with the branches that the word points at. The clone may be null. */
json_t *function_report(const Model *model, const Symbol *symbol, const char *word);
void print_function_report(const Model *model, const Symbol *symbol, const char *word,
    DecompileClone *clone);
