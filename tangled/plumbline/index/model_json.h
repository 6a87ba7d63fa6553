/* Generated from spec/compiler/index/52-model-json.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The whole index, and its member `totals`. */
json_t *model_json(const Model *model);
json_t *totals_json(const Model *model);

/* A row's front matter, its file and its pin; and a block's lines, each after `margin`. */
json_t *row_json(const Row *row);
const char *block_text(const Block *block, const char *margin);
