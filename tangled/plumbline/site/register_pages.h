/* Generated from spec/compiler/site/62-register-pages.nw; edit that file, not this one. */
/* The table of all rows, and a page for each port. */
#pragma once

#include "site/site.h"

void plan_register(Site *site, Part *part);
const char *url_of_port(const Site *site, const char *port);

/* By RowStatus. */
extern const char *const status_meanings[];
