/* Generated from spec/compiler/check/12-row-citations.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Checks the citations in every row's front matter, and that the new branches of its change cite
   it. The model is the pure build's. */
void check_row_citations(const Model *model);
