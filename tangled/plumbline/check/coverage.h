/* Generated from spec/compiler/check/30-coverage.nw; edit that file, not this one. */
/* Which tests take which outcomes of the pure build's branches. */
#pragma once

#include "index/model.h"

/* A test, or a recorded input. */
typedef struct {
    const char *name, *source; /* the second is the path of its suite, or its own */
    unsigned outcomes; /* how many it takes */
    const char *taken; /* a digit for each branch: 1 if it was false, plus 2 if it was true */
} CoveringTest;

typedef LIST(const CoveringTest *) CoveringTests;

typedef struct {
    LIST(CoveringTest) tests; /* the narrowest first */
    json_t *json; /* {format, subject, branches: [id], tests: [{name, source, outcomes, taken}]} */
} Coverage;

/* The measurement, or null if there is none for the code and the tests as they now stand. */
const Coverage *coverage_read(const Model *model);

/* The tests that take one outcome of a branch; and whether it is possible and none does. */
CoveringTests coverage_tests(const Coverage *coverage, const Branch *branch, bool outcome);
bool coverage_lacks(const Coverage *coverage, const Branch *branch, bool outcome);

/* Runs whatever has changed, and stores the measurement. False after an error message. */
bool coverage_measure(const Model *model);

/* The C that defines the instrumented copy's hooks for a measurement. */
extern const char coverage_recorder[];
