/* Generated from spec/compiler/site/62-register-pages.nw; edit that file, not this one. */
/* The table of all rows, and a page for each port. */
#pragma once

#include "site/site.h"

void plan_register(Site *site, Part *part);
const char *url_of_port(const Site *site, const char *port);

/* What is known of a row in one port; in the order in which that makes it matter. */
typedef enum {
    FOUND_RUNS,
    FOUND_SOMETIMES,
    FOUND_ONCE,
    FOUND_IDLE,
    FOUND_MENDED
} Found;

Found found_in(const Row *row, const char *port);

/* By Found: what follows the port's name in a sentence. */
extern const char *const found_meanings[];

/* What the settings say that a row's `notice` means, or null. */
const char *notice_meaning(const Site *site, const Row *row);

/* The answer to the request for a row's figure, or null. */
const json_t *drawing_of_row(const Site *site, const Row *row);

/* By RowStatus. */
extern const char *const status_meanings[];
