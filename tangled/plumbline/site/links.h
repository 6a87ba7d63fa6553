/* Generated from spec/compiler/site/28-links.nw; edit that file, not this one. */
/* Where the links, names and addresses in text lead. */
#pragma once

#include "site/html.h"

/* Where the thing in one of the filter's marks leads: mostly to one place, or nowhere. */
Strings addresses_of(Page *page, const char *kind, const char *text);

/* Plain text with its code spans, rows and addresses linked; and one code span. */
void write_linked_text(Page *page, const char *text);
void write_name(Page *page, const char *name);

/* An entry of a list of facts, unless there is nothing to say. */
void write_fact(Page *page, const char *label, const char *text);

/* Reports the authors' links that lead to no page or anchor. */
void check_links(const Site *site);

Place place_of_text(const Page *page, const char *text);
