/* Generated from spec/compiler/index/39-accounts.nw; edit that file, not this one. */
#pragma once

#include "index/symbols.h"
#include "tangle/tangle.h"

/* Fills in the `retail`, `asides` and `totals` of an index that has its functions and branches,
   and settles which function is the entry of each retail one. */
void accounts_settle(const Tangle *tangle, const Symbols *symbols, json_t *index);
