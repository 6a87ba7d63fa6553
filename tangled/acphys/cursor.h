/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>

#include "source.h"

/* The start of a value in well-formed JSON text. */
typedef struct {
    const char *at;
    const char *line_start;
    unsigned line;
} Cursor;

/* Where a place is written or, if it is missing, the value that should hold it. */
Cursor cursor_at(const Source *source, const Place *place);

/* From an object to the value of one of its keys; false, and no move, if it has none. */
bool cursor_enter_key(Cursor *cursor, const char *key);

/* From a list to its first item, and from an item to the next. */
void cursor_enter_list(Cursor *cursor);
void cursor_next(Cursor *cursor);
