/* Generated from spec/compiler/review/50-review-formats.nw; edit that file, not this one. */
#pragma once

#include "review/review.h"

/* A line of the decompile that an item rests on. */
typedef struct {
    const Symbol *symbol;
    unsigned line; /* 0 for the function as a whole */
    char sign; /* '-' if only the old text cites it, '+' if only the new, else ' ' */
    const char *link; /* or null */
} CitedLine;

/* What every format says of an item. */
typedef struct {
    const Item *item;
    const char *heading; /* of its kind */
    bool opens_kind; /* it is the first of that kind */
    const char *level; /* error, warning or note */
    const char *where; /* "file:line", or "" */
    const char *subject; /* the functions that it concerns, or "" */
    const char *address, *link; /* in the original, and to its page; each may be null */
    Strings diff; /* its texts as lines of - and + */
    LIST(CitedLine) cited;
} Entry;

/* One line of the totals. */
typedef struct {
    const char *name;
    unsigned before, after;
} Total;

/* What every format says of a review. */
typedef struct {
    const Review *review;
    const char *headline;
    LIST(Entry) entries;
    LIST(Total) totals;
} Report;

/* An entry as plain lines. */
const char *entry_in_full(const Entry *entry);

/* A text, cut short with "..." between two characters if it has more than `most` bytes. */
const char *clipped(const char *text, size_t most);

/* Prints the review as text, markdown, github, sarif or json. */
void review_print(const Review *review, const char *form);

const char *report_markdown(const Report *report);
json_t *report_json(const Report *report);
json_t *report_sarif(const Report *report);
