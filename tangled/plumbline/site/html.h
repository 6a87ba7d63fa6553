/* Generated from spec/compiler/site/81-html.nw; edit that file, not this one. */
/* Writing HTML in which text stays text, and scanning what Pandoc and we have written. */
#pragma once

#include "base/tree.h"

/* Appends markup. The pattern knows %s, which is always escaped, and %d, %zu and %%. */
void html(Buffer *out, const char *pattern, ...) PRINTF_LIKE(2);

/* Appends `size` bytes as text. */
void html_escape(Buffer *out, const char *text, size_t size);

/* A name as it may stand in a URL: letters, digits and underscores, with hyphens between. */
const char *html_slug(const char *name);

/* A count with commas between its thousands. */
const char *html_count(size_t count);

/* A tag, with the text that comes before it. At the end of the input the tag is "". */
typedef struct {
    const char *text, *tag;
} HtmlStep;

/* Takes the next step and moves the cursor past it; false when nothing is left. */
bool html_next(const char **cursor, HtmlStep *step);

/* Whether a tag has this name; that of a closing tag starts with its slash. */
bool html_is(const char *tag, const char *name);

/* An attribute's value as text, or null. */
const char *html_attribute(const char *tag, const char *name);

/* Markup as plain text: no tags, no entities, single spaces. */
const char *html_plain(const char *markup);

/* A URL's path or fragment with its percent escapes undone. */
const char *html_decode_url(const char *url);

/* A member as text, or ""; and as a number, or zero. */
const char *member_text(const json_t *object, const char *key);
int member_int(const json_t *object, const char *key);

/* A member that is an array of texts. */
Strings member_texts(const json_t *object, const char *key);

/* Loops with `item` at each element of the array under a key. */
#define EACH_MEMBER(item, object, key) \
    for (size_t item##_at = 0, item##_once = 1; item##_once; item##_once = 0) \
        for (const json_t *(item); ((item) = json_array_get(json_object_get((object), (key)), item##_at)); item##_at++)
