/* Generated from spec/compiler/site/60-retail-pages.nw; edit that file, not this one. */
/* A page for each class of the original, and the list of all its symbols. */
#pragma once

#include "site/site.h"

void plan_retail(Site *site, Part *part);

/* Why something is set aside, as it reads away from its block; and that with a link to the block. */
const char *reason_in_full(const Model *model, const Aside *aside);
void write_reason(Page *page, const Aside *aside);

/* What became of a decision. */
void write_fate(Page *page, const Symbol *symbol, const Decision *decision);
