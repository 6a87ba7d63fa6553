/* Generated from spec/compiler/index/34-row-evidence.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Fills in a row's citations, claims and standing, once the model has its claims. */
void row_evidence_read(const Model *model, RowLinks *links);

/* False, after an error message, unless the row rests on a fact and on nothing refuted. */
bool evidence_permits_retiring(const Model *model, const Row *row);
