/* Generated from spec/compiler/site/52-figure-card.nw; edit that file, not this one. */
/* A drawn figure, and the steps of its run. */
#pragma once

#include "site/figures.h"
#include "site/site.h"

void write_figure(Page *page, const json_t *request, const char *id);
