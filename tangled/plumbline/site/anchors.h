/* Generated from spec/compiler/site/18-anchors.nw; edit that file, not this one. */
/* The addresses of places in documents. */
#pragma once

#include "site/site.h"

void plan_anchors(Site *site);

const char *url_of_place(const Site *site, Place place);
const char *url_of_chunk(const Site *site, const Chunk *chunk);
const char *url_of_row(const Site *site, const Row *row);
