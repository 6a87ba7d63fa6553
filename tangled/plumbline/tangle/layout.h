/* Generated from spec/compiler/tangle/60-layout.nw; edit that file, not this one. */
/* Carrying a formatter's changes from a generated file back to the lines of documents. */
#pragma once

#include "tangle/plan.h"
#include "tangle/tangle.h"

/* Old lines of a file and the formatted lines that take their place, as ranges of indexes. */
typedef struct {
    size_t old_first, old_count, new_first, new_count;
} Span;

/* A generated file beside its formatted self. */
typedef struct {
    const Output *output;
    Strings old, new;
    Span *spans; /* for each old line, the span that holds it */
} Layout;

Layout layout_compare(const Output *output, const char *formatted);

/* Whether the formatter left a span as it was. */
bool span_is_unchanged(const Layout *layout, Span span);

/* Adds to `rewrites` the new text of each line of a document that the layout changes. */
void layout_carry_back(const Layout *layout, const Plan *plan, Map *rewrites);

/* The lines that are to take a line's place, or null. The first rewrite of a line holds. */
const Strings *rewrite_of(const Map *rewrites, const Line *line);
void rewrite(Map *rewrites, const Line *line, Strings texts);

/* A line moved `columns` to the right, or as far left as it will go. */
const char *shifted(const char *text, int columns);
