/* Generated from spec/compiler/register/54-sabotage.nw; edit that file, not this one. */
/* Trying pins on retail and on their rows' mutants. */
#pragma once

#include "register/workshop.h"

/* What came of one row. */
typedef struct {
    const Row *row;
    const char *verdict; /* "caught", or what went wrong instead */
    const char *message; /* what the pin, or the compiler, said */
    Program *on_retail, *on_mutant;
} Trial;

typedef LIST(Trial) Trials;

/* Runs each row's pin this many times on both builds. Any verdict but "caught" is reported. */
Trials sabotage_rows(Workshop *workshop, RowSet rows, size_t repeats);

/* Whether a row has a change that some test could notice. */
bool row_has_mutant(const Row *row);

/* The rows with these ids, each once. Unknown ones are reported and left out. */
RowSet rows_named(const Project *project, Strings ids);

/* The same, where a row without a mutant is reported too; and all the rows that have one. */
RowSet mutants_named(const Project *project, Strings ids);
RowSet rows_with_mutants(const Project *project);

/* Where a key of a row's front matter is written. */
Place row_place(const Row *row, const char *key);
