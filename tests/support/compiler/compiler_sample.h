/* Generated from spec/compiler/tangle/80-tangle-tests.nw; edit that file, not this one. */
/* A chapter and rows for the tests of tangling. */
#pragma once

#include "compiler_scratch.h"

#define CHAPTER "spec/10-sum.nw"
#define GENERATED "tangled/core/sum.c"

/* Starts a scratch project with the chapter. */
void sample_start(void);

/* Adds a row that replaces lines of a chunk. */
void sample_row(const char *id, const char *status, const char *chunk, const char *quotes,
    const char *instead);

/* What the chapter tangles to. */
extern const char sample_output[];
