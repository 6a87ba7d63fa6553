/* Generated from spec/compiler/site/14-html.nw; edit that file, not this one. */
/* Writing HTML in which text stays text. */
#pragma once

#include "site/site.h"

/* Appends markup to the page. The pattern knows %s, which is always escaped, and %d, %u, %zu
   and %%. A string that follows href=" is an address, and is made relative. */
void html(Page *page, const char *pattern, ...) PRINTF_LIKE(2);

/* Appends markup as it is. */
void add_markup(Page *page, const char *markup);

/* Takes away what has been written so far. */
Buffer *cut_markup(Page *page);

/* An address as it must be written on a page. */
const char *relative_url(const Page *page, const char *url);

/* A count with commas between its thousands. */
const char *grouped(size_t count);

/* A heading of a generated page, with the anchor that Pandoc would give it. */
void write_heading(Page *page, const char *title);

/* A table that scrolls by itself. With headings, which are markup, it may be sortable. */
void open_table(Page *page, const char *headings, bool sortable);
void close_table(Page *page);

/* Starts an item of a fact that lists several: the label before the first, a comma before the rest. */
void open_item(Page *page, const char *label, bool first);
