/* Generated from spec/compiler/site/67-verdict-pages.nw; edit that file, not this one. */
/* What `witness` has recorded, as the site shows it. */
#pragma once

#include "site/html.h"

/* The mark in a branch's margin, and the fact in its panel. */
void write_verdict_mark(Page *page, const Branch *branch);
void write_verdict_fact(Page *page, const Branch *branch);

/* The card of an `unmatched` block; false if it has no entries. */
bool write_excuses(Page *page, const Fence *fence);

/* The coverage page's section, and the list that its totals open. */
void write_verdict_totals(Page *page);
void generate_verdicts(Page *page);
