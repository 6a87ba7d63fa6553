/* Generated from spec/compiler/register/20-row-choice.nw; edit that file, not this one. */
/* The rows that a command is asked about. */
#pragma once

#include "tangle/project.h"

/* Whether a row has a change that some test could notice. */
bool row_has_mutant(const Row *row);

/* Where a key of a row's front matter is written, and where the chapter has a change's lines. */
Place row_place(const Row *row, const char *key);
Place change_place(const Change *change);

/* The rows with these ids, each once. Unknown ones are reported and left out. */
RowSet rows_named(const Project *project, Strings ids);

/* The same, where a row without a mutant is reported too. With no ids, all rows that have one. */
RowSet mutants_named(const Project *project, Strings ids);
