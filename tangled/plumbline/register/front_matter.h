/* Generated from spec/compiler/register/42-front-matter.nw; edit that file, not this one. */
/* Editing a row's front matter in place. */
#pragma once

#include "tangle/row.h"

/* In the copy of a row's document at `path`, sets the status and removes the named keys, leaving
   every other byte alone. False after an error message. */
bool rewrite_status(const Row *row, const char *path, RowStatus status, Strings dropped);

/* A text or a list, as it is written in new front matter. */
const char *as_yaml(json_t *value);
