/* Generated from spec/compiler/site/40-code.nw; edit that file, not this one. */
/* Lines of code, coloured and linked. */
#pragma once

#include "site/html.h"

typedef struct {
    bool is_c, in_comment;
    bool is_copy; /* the lines belong elsewhere, so they bring no ids */
    bool is_bare; /* without a margin: citations stay in the code */
    int shift; /* added to each line's indentation */
} CodeStyle;

void write_code_line(Page *page, const Line *line, CodeStyle *style, const char *class);
void write_chunk_name(Page *page, const char *name);
