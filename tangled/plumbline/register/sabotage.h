/* Generated from spec/compiler/register/22-sabotage.nw; edit that file, not this one. */
/* Trying pins on retail and on their rows' mutants. */
#pragma once

#include "register/compiling.h"

/* What came of one row. */
typedef struct {
    const Row *row;
    const char *verdict; /* "caught", or what went wrong instead */
    const char *message; /* what the pin, or the compiler, said */
    Program *on_retail, *on_mutant;
} Trial;

typedef LIST(Trial) Trials;

/* Runs each row's pin this many times on both builds. Any verdict but "caught" is reported. */
Trials sabotage_rows(Builder *builder, RowSet rows, size_t repeats);
