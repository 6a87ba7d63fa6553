/* Generated from spec/compiler/index/34-branches.nw; edit that file, not this one. */
#pragma once

#include "index/tokens.h"

#include <jansson.h>

/* The branches of a span, in order: {kind, line, column, at, first_line, last_line, from, to,
   condition, outcomes}. `at` is the offset of the keyword; from and to bound the condition. */
json_t *branches_find(Span span);

/* The statements of a span: {text, shape, branches, line}. A shape is the text without its
   conditions, and `branches` gives their positions in the list from branches_find. */
json_t *statements_find(Span span, const json_t *branches);

/* The comments between two offsets that are more than remarks: {text, line, column}. */
json_t *comments_find(Tokens comments, unsigned from, unsigned to);

/* Gives each branch the comments that cite it, as `comments`; returns those left over. */
json_t *branches_claim_comments(json_t *branches, const json_t *comments);
