/* Generated from spec/compiler/review/20-review-functions.nw; edit that file, not this one. */
#pragma once

#include "review/review.h"

/* Fills in the review's successors, predecessors and renamings. */
void pair_functions(Review *review);

/* What tells a function from all others of its revision, private ones of the same name included. */
const char *function_key(const Function *function);

/* Old code with the new names of functions and, if it lies in one, of that one's variables. */
const char *with_new_names(const Review *review, const Function *within, const char *old_code);

/* Whether code, which may be null, holds a name as a whole word. */
bool mentions(const char *code, const char *name);
