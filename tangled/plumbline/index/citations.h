/* Generated from spec/compiler/index/40-citations.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The function that a reference gives by name and address, with its lines checked; null after an
   error message. Unless `anywhere`, the address must be its entry. */
Symbol *resolve_named_reference(const Symbols *symbols, const Reference *reference, bool anywhere,
    Place place);

/* The row with an id, if this build's code may cite it; null after an error message. */
const Row *resolve_cited_row(const Model *model, const char *id, Place place);

/* A citation within a function, graded; null after an error message. With `any_symbol`, the
   address need not lie in a function that the tags name. */
Citation *resolve_citation(const Model *model, const Function *function, bool any_symbol,
    const Reference *cited, Place place);
