/* Generated from spec/compiler/site/24-pandoc.nw; edit that file, not this one. */
/* Jobs for the theme's filter, done by Pandoc or recalled from the cache. */
#pragma once

#include "site/site.h"

typedef struct {
    const char *kind, *key, *value;
} Record;

typedef LIST(Record) Records;

void add_record(Buffer *job, const char *kind, const char *key, const char *value);

/* The result of each job, or null after an error message. */
const Records *pandoc_do(const Site *site, const Buffer *jobs, size_t count);
