/* Generated from spec/compiler/site/68-coverage-lists.nw; edit that file, not this one. */
/* The pages that list functions, decisions, branches, outcomes and evidence. */
#pragma once

#include "site/html.h"

void plan_coverage_lists(Site *site, Part *part);

typedef struct {
    size_t all, taken;
} OutcomeCount;

/* Of the branches on a page, or with null of all. */
OutcomeCount count_outcomes(const Site *site, const Page *home);

/* What picks a page's outcomes out of the list of all. */
const char *chapter_tag(const Page *home);
