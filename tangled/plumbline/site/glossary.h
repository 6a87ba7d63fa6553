/* Generated from spec/compiler/site/69-glossary.nw; edit that file, not this one. */
/* Our names and the original's, both ways. */
#pragma once

#include "site/html.h"

void write_glossary(Page *page, const char *id);
