/* Generated from spec/compiler/check/94-coverage.nw; edit that file, not this one. */
/* Which tests take which outcomes of the pure build's branches. */
#pragma once

#include "tangle/tangle.h"

#define COVERAGE_FILE "build/measured/coverage.json"

/* A test's `taken` has one digit for each branch, the sum of these. */
enum {
    TAKEN_FALSE = 1,
    TAKEN_TRUE = 2
};

/* The measurement, or null if there is none for the code and the tests as they now stand:
   {format, subject, branches: [id], tests: [{name, source, outcomes, taken}]}. */
json_t *coverage_read(const Tangle *tangle);

/* Runs whatever has changed, and stores the measurement. False after an error message. */
bool coverage_measure(const Tangle *tangle, const json_t *index);

/* The C that defines the instrumented copy's hooks for a measurement. */
const char *coverage_recorder(void);

/* Adds a file's bytes to a digest; false if it cannot be read. */
bool digest_add_contents(Digest *digest, const char *path);
