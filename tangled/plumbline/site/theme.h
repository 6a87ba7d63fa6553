/* Generated from spec/compiler/site/22-theme.nw; edit that file, not this one. */
/* Finding the template, the filters and the assets. */
#pragma once

#include "site/site.h"

#define THEME_FILTERS STRINGS("weave.lua", "markdown.lua", "links.lua")

/* Fills site->theme, and publishes the assets. False after an error message. */
bool read_theme(Site *site);
