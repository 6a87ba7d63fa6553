/* Generated from spec/compiler/register/56-retire.nw; edit that file, not this one. */
/* Editing a row's front matter in place. */
#pragma once

#include "tangle/row.h"

/* In the copy of a row's document at `path`, sets the status and removes the named keys, leaving
   every other byte alone. False after an error message. */
bool rewrite_status(const Row *row, const char *path, RowStatus status, Strings dropped);
