/* Generated from spec/compiler/site/64-row-page.nw; edit that file, not this one. */
/* What a row's page adds to its document. */
#pragma once

#include "site/site.h"

void write_row_facts(Page *page);
void write_change(Page *page, const Change *change);
