/* Generated from spec/compiler/check/41-instrument.nw; edit that file, not this one. */
#pragma once

#include <jansson.h>

/* The text of probes.h. */
const char *probe_header(void);

/* The text of probes.c. Entries are {tag, function, results}, and cases {branch, value}. */
const char *probe_tables(const json_t *index, json_t *entries, json_t *cases);
