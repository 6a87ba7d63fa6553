/* Generated from spec/compiler/59-browsing.nw; edit that file, not this one. */
#pragma once

#include "row.h"

/* A row's front matter, its file and its pin. */
json_t *row_json(const Row *row);
