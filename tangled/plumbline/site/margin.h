/* Generated from spec/compiler/site/44-margin.nw; edit that file, not this one. */
/* What stands beside a line of code. */
#pragma once

#include "site/html.h"

bool has_margin(const Spot *spot);
void write_margin(Page *page, const Spot *spot, bool is_copy, bool may_hang);

void write_row_tags(Page *page, RowSet rows);
void write_guard_tags(Page *page, Guards guards, bool named);
