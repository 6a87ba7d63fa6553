/* Generated from spec/compiler/site/20-names.nw; edit that file, not this one. */
/* Where the C names of a site are defined. */
#pragma once

#include "site/site.h"

/* Anchors a name at a spot, and returns its URL. It is shared with the part unless it is local. */
const char *define_name(Page *page, Spot *spot, const char *name, bool is_local);

/* Does so for whatever a line of a chunk defines. */
void anchor_definition(Page *page, const Line *line);

/* Gives each page the pages whose headers it includes, directly or not. */
void follow_includes(const Site *site);

/* Where a name is defined, as seen from a page, or null. */
const char *url_of_name(const Page *page, const char *name);
