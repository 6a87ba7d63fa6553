/* Generated from spec/compiler/site/32-frame.nw; edit that file, not this one. */
/* Whole pages, from the theme's template. */
#pragma once

#include "site/site.h"

/* Adds every page to site->files. False after an error message. */
bool render_pages(Site *site);
