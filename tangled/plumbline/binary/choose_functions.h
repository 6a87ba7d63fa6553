/* Generated from spec/compiler/binary/25-choose-functions.nw; edit that file, not this one. */
/* Functions of the original, as a command line names them. */
#pragma once

#include "index/symbols.h"

/* Adds the functions that each name or address means. False after an error message. */
bool choose_functions(const Symbols *symbols, Strings names, SymbolList *functions);
