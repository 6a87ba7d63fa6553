/* Generated from spec/compiler/register/59-browsing.nw; edit that file, not this one. */
/* From lines of documents, and from rows, to the functions of the index that they are in. */
#pragma once

#include "base/tree.h"
#include "index/index.h"
#include "index/model_json.h"

/* The function that a line of a chunk is tangled into, or null. */
json_t *function_at(const Tangle *pure, const json_t *index, const Line *line);

/* The functions that a row changes, or in which a standing row is cited. */
json_t *functions_of_row(const Tangle *pure, const json_t *index, const Row *row);
