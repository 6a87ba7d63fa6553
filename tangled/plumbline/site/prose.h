/* Generated from spec/compiler/site/26-prose.nw; edit that file, not this one. */
/* Documents as Markdown, and what Pandoc finds in them. */
#pragma once

#include "site/site.h"

/* Gives each document's page its inserts, sections and the start of its job. False after a message. */
bool survey_prose(Site *site);
