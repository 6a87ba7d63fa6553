/* Generated from spec/compiler/register/80-toll-project.nw; edit that file, not this one. */
/* A small project with rows, pins and a judge. */
#pragma once

#include "compiler_scratch.h"
#include "base/tree.h"

#define TOLL "spec/10-toll.nw"
#define TOLL_C "tangled/core/toll.c"

/* Starts the project, with T-1 and T-2 active, T-3 and T-4 foreign. */
void toll_start(void);

/* Writes a row that replaces a line of a chunk, with a pin that has this body. */
void toll_row(const char *id, const char *status, const char *chunk, const char *quotes,
    const char *instead, const char *pin);

/* Writes T-1 again, with this change and this pin. */
void toll_light_row(const char *instead, const char *pin);

/* Tangles and commits. */
void toll_commit(void);
