/* Generated from spec/compiler/site/46-outcomes.nw; edit that file, not this one. */
/* A branch's outcomes, and the tests that take them. Nothing is written without a measurement. */
#pragma once

#include "site/html.h"

void write_outcomes(Page *page, const Branch *branch);
void write_tests_taking(Page *page, const Branch *branch);

/* The list of the tests that take one outcome, and the page that shows it. */
const char *url_of_tests(const Branch *branch, bool outcome);
void generate_tests(Page *page);
