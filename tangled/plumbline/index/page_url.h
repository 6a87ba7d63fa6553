/* Generated from spec/compiler/index/90-page-url.nw; edit that file, not this one. */
/* Where a document is on the site, and names as they stand in addresses. */
#pragma once

#include "tangle/project.h"

#define SITE_FOLDER "site/html"

/* From the site's top, as in /physics/polygons.html. */
const char *url_of_document(const Project *project, const Document *document);

/* A name's ASCII letters, digits and underscores, with hyphens between. */
const char *slug(const char *name);

/* The slug, unless one of the rivals has a better right to it; then the name spelt out. */
const char *distinct_slug(const char *name, Strings rivals);
