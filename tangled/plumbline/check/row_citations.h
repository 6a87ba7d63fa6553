/* Generated from spec/compiler/check/40-check.nw; edit that file, not this one. */
#pragma once

#include "tangle/project.h"

/* Checks the citations in every row's front matter, and that the new branches of its change cite
   it. The index is the pure build's. */
void check_row_citations(const Project *project, const json_t *index);
