/* Generated from spec/compiler/tangle/12-noweb.nw; edit that file, not this one. */
/* noweb's two back ends: markup parses documents, and nt expands chunks. */
#pragma once

#include "tangle/document.h"

/* The path of one of noweb's programs, or null after an error message. */
const char *noweb_program(const char *name);

/* Fills in the blocks and pieces of the .nw documents. False if markup could not do its job. */
bool noweb_markup(Documents documents);

/* Reports a line that was meant to define a chunk, but does not; true if it is one. */
bool is_failed_definition(const char *line, Place place);
