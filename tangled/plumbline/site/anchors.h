/* Generated from spec/compiler/site/18-anchors.nw; edit that file, not this one. */
/* Where things are on the site. Every address is from its top. */
#pragma once

#include "site/site.h"

const char *url_of_place(const Site *site, Place place);
const char *url_of_chunk(const Site *site, const Chunk *chunk);
const char *url_of_row(const Site *site, const Row *row);
/* A page's address without its first slash and its extension, as settings and filters name it. */
const char *stem_of(const Page *page);
/* Where a name is defined, as seen from a page, or null. */
const char *url_of_name(const Page *page, const char *name);
/* Anchors a name at a spot, and returns its URL. It is shared with the part unless it is local. */
const char *define_name(Spot *spot, const char *name, bool is_local);
/* Does so for whatever a line of a chunk defines. */
void anchor_definition(Page *page, const Line *line);
/* Gives each page the pages whose headers it includes, directly or not. */
void follow_includes(const Site *site);
/* The heading under which a symbol's entry stands. */
const char *group_of_symbol(const Symbol *symbol);
/* A symbol's entry, at the decision on a line if it shows one. Null for no symbol. */
const char *url_of_symbol(const Symbol *symbol, unsigned line);
/* The same for a text such as `Name @0x00401000 L120`, `0x00401000` or `L120`. */
const char *url_of_reference(const Site *site, const char *text);
/* The lines of the decompile that such a text cites, or else its function. */
Strings decompile_urls(const Site *site, const char *text);
