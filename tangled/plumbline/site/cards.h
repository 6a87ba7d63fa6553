/* Generated from spec/compiler/site/48-cards.nw; edit that file, not this one. */
/* The fenced blocks that the site shows in its own way. */
#pragma once

#include "site/html.h"

void write_card(Page *page, const Fence *fence);

/* A byte pin's function and address, as a citation. */
const char *byte_pin_text(const BytePin *pin);
