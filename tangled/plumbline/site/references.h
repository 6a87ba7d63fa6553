/* Generated from spec/compiler/site/30-references.nw; edit that file, not this one. */
/* From retail's addresses and lines to the site's entries, and to the public decompile. */
#pragma once

#include "site/html.h"

/* The heading under which a symbol's entry stands. */
const char *group_of_symbol(const Symbol *symbol);

/* A symbol's entry, at the decision on a line if it shows one. Null for no symbol. */
const char *url_of_symbol(const Symbol *symbol, unsigned line);

/* The same for a text such as `Name @0x00401000 L120`, `0x00401000` or `L120`. */
const char *url_of_reference(const Site *site, const char *text);

/* The lines of the decompile that such a text cites, or else its function. */
Strings decompile_urls(const Site *site, const char *text);
void write_decompile_links(Page *page, const char *text);

/* A symbol and some of its lines as a citation is written. */
const char *citation_text(const Symbol *symbol, uint64_t address, LineNumbers lines);

/* `L120`, as a link to that line of the decompile. */
void write_line_number(Page *page, const Symbol *symbol, unsigned line);
