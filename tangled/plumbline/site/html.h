/* Generated from spec/compiler/site/14-html.nw; edit that file, not this one. */
/* Writing HTML in which text stays text. */
#pragma once

#include "site/anchors.h"

/* Appends markup to the page. The pattern knows %s, %d, %u and %zu. */
void html(Page *page, const char *pattern, ...) PRINTF_LIKE(2);

/* Appends markup as it is; and takes away all that has been written so far. */
void add_markup(Page *page, const char *markup);
Buffer *cut_markup(Page *page);

/* Sets the templates' variables from a pattern of words such as `name=%s`. With a list they are the
   fields of a new item of it; without, those of the last item or, before any, of the page. */
void describe(Page *page, const char *list, const char *pattern, ...) PRINTF_LIKE(3);
/* The same for one field, whose value is all that has been written so far. */
void describe_written(Page *page, const char *field);

/* A count with commas between its thousands. */
const char *grouped(size_t count);

/* A heading of a generated page, with the anchor that Pandoc would give it. */
void write_heading(Page *page, const char *title);

/* A table that scrolls by itself. With headings, which are markup, it can be sorted. */
void open_table(Page *page, const char *headings);
void close_table(Page *page);
/* Where the thing in one of the filter's marks leads: mostly to one place, or nowhere. */
Strings addresses_of(Page *page, const char *kind, const char *text);
/* What `html` does with {%s} and with `%s`. */
void write_linked_text(Page *page, const char *text);
void write_name(Page *page, const char *name);
Place place_of_text(const Page *page, const char *text);
void write_decompile_links(Page *page, const char *text);
/* A symbol, which may be null, and some of its lines as a citation is written. */
const char *citation_text(const Symbol *symbol, uint64_t address, LineNumbers lines);
/* `L120`, as a link to that line of the decompile. */
void write_line_number(Page *page, const Symbol *symbol, unsigned line);
typedef struct {
    bool is_c, in_comment;
    bool is_copy; /* the lines belong elsewhere, so they bring no ids */
    bool is_bare; /* without a margin: citations stay in the code */
    int shift; /* added to each line's indentation */
} CodeStyle;

void write_code_line(Page *page, const Line *line, CodeStyle *style, const char *class);
void write_chunk_name(Page *page, const char *name);
void write_chunk(Page *page, const Block *block);
/* The chunks of other documents that the page has named so far. */
void write_borrowed_chunks(Page *page);
bool has_margin(const Spot *spot);
void write_margin(Page *page, const Spot *spot, bool is_copy, bool may_hang);
void write_row_tags(Page *page, RowSet rows);
void write_guard_tags(Page *page, Guards guards, bool named);
/* A branch's condition, as a link to it. */
void write_branch_link(Page *page, const Branch *branch);
void write_outcomes(Page *page, const Branch *branch);
void write_tests_taking(Page *page, const Branch *branch);
/* The list of the tests that take one outcome, and the page that shows it. */
const char *url_of_tests(const Branch *branch, bool outcome);
void generate_tests(Page *page);
void describe_cards(Page *page);
/* The page that gathers all claims, pins and guards. */
void describe_all_evidence(Page *page);
/* Without an answer, one is looked for. */
void write_figure(Page *page, const json_t *request, const json_t *answer, const char *id);
/* Why something is set aside, as it reads away from its block; and that with a link to the block. */
const char *reason_in_full(const Model *model, const Aside *aside);
void write_reason(Page *page, const Aside *aside);
/* What became of a decision. */
void write_fate(Page *page, const Symbol *symbol, const Decision *decision);
const char *url_of_port(const Site *site, const char *port);
/* What is known of a row in one port, as it follows the port's name in a sentence. */
const char *found_meaning(const Row *row, const char *port);
/* What the settings say that a row's `notice` means, or null. */
const char *notice_meaning(const Site *site, const char *notice);
extern const char *const status_meanings[];
void describe_row(Page *page);
void write_row_figure(Page *page);
void write_change(Page *page, const Change *change);
/* The mark in a branch's margin, and the fact in its panel. */
void write_verdict_mark(Page *page, const Branch *branch);
void write_verdict_fact(Page *page, const Branch *branch);
/* The coverage page's totals, and the list that they open. */
void describe_verdicts(Page *page);
void generate_verdicts(Page *page);
void describe_glossary(Page *page);
