/* Generated from spec/compiler/site/42-chunks.nw; edit that file, not this one. */
/* A chunk on its page. */
#pragma once

#include "site/code.h"

void write_chunk(Page *page, const Block *block);

/* The chunks of other documents that the page has named so far. */
void write_borrowed_chunks(Page *page);
