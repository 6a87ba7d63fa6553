/* Generated from spec/compiler/site/70-lookup.nw; edit that file, not this one. */
/* The site's files for scripts: the search box's data, the index and the coverage. */
#pragma once

#include "site/site.h"

void add_data_files(Site *site);
