/* Generated from spec/compiler/review/50-review-formats.nw; edit that file, not this one. */
#pragma once

#include "review/review.h"

/* One line of the totals. */
typedef struct {
    const char *name;
    unsigned before, after;
} Total;

typedef LIST(Total) TotalLines;

/* A line of the decompile that an item rests on. */
typedef struct {
    const Symbol *symbol;
    unsigned line; /* 0 for the function as a whole */
    char sign; /* '-' if only the old text cites it, '+' if only the new, else ' ' */
    const char *label, *link; /* as in L123; the link may be null */
} CitedLine;

typedef LIST(CitedLine) CitedLines;

CitedLines item_cited_lines(const Review *review, const Item *item);

const char *item_where(const Item *item); /* "file:line", or "" */
const char *item_address(const Item *item); /* in the original, or null */
const char *item_subject(const Item *item); /* the functions that it concerns, or "" */
const char *item_link(const Review *review, const Item *item); /* to its page, or null */
const char *item_diff(const Item *item, const char *indent); /* its texts as lines of - and + */
const char *item_in_full(const Review *review, const Item *item);
const char *item_level(const Review *review, const Item *item); /* error, warning or note */
const char *review_headline(const Review *review);
TotalLines review_totals(const Review *review);

/* Prints the review as text, markdown, github, sarif or json. */
void review_print(const Review *review, const char *form);

const char *review_markdown(const Review *review);
json_t *review_json(const Review *review);
json_t *review_sarif(const Review *review);
