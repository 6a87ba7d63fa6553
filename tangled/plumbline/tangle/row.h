/* Generated from spec/compiler/tangle/30-row.nw; edit that file, not this one. */
/* A row of the register: a known departure from retail, and the change that makes it. */
#pragma once

#include "tangle/document.h"

typedef enum {
    ROW_FILED,
    ROW_ACTIVE,
    ROW_STANDING,
    ROW_WITHHELD,
    ROW_RETIRED,
    ROW_FOREIGN
} RowStatus;

/* One pair of `quotes` and `instead` chunks. */
typedef struct {
    Strings ids; /* the row's id, or several for a combined change */
    const char *chunk_name;
    const Block *quotes, *instead;
    const Chunk *chunk; /* null if the quotation is stale, which has been reported */
    size_t first, count; /* the quoted lines, as a range of chunk->lines */
    int indent; /* how much further in the chapter has them than the quotation, in characters */
} Change;

/* A row. Keys of the front matter that have no field here are in document->front. */
typedef struct {
    const Document *document;
    const char *id, *title;
    RowStatus status;
    Strings ports, retail, evidence;
    const char *blocker, *settle; /* or null */
    bool observable;
    bool dormant; /* its ports have the fault in code that they never run */
    LIST(Change) changes; /* those written in this document, combined ones too */
    const char *pin; /* the path of its test, as in tests/pin/AD-55.c, or null if it has none */
} Row;

/* Some rows of a project. {0} selects the pure build. */
typedef LIST(const Row *) RowSet;

/* A status as the front matter spells it. */
const char *row_status_name(RowStatus status);

/* Whether the shipped build applies the row's change: it is active or withheld. */
bool row_in_force(const Row *row);

/* Whether a block is half of a change, and whether it is the quoting half. */
bool is_change(const Block *block);
bool is_quotation(const Block *block);
