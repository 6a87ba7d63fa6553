/* Generated from spec/compiler/tangle/46-suites.nw; edit that file, not this one. */
/* The code that the tangler adds so that Check runs every test. */
#pragma once

#include "tangle/tangle.h"

#define RUNNER_PATH "tests/runner.c"

/* If the file is a suite, a C file under tests/ that defines tests, appends their registration. */
void register_tests(Output *output);

/* Adds the program that runs whichever suites are linked with it, if there are any. */
void add_runner(Tangle *tangle);
