/* Generated from spec/compiler/site/66-coverage-page.nw; edit that file, not this one. */
/* How much is accounted for, cited and tested. */
#pragma once

#include "site/html.h"

void plan_coverage(Site *site, Part *part);

/* The four fractions, side by side. */
void write_summary(Page *page);
