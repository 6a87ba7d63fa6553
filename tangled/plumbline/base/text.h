/* Generated from spec/compiler/base/12-text.nw; edit that file, not this one. */
/* Strings, lists of them, and buffers to build them in. */
#pragma once

#include "base/arena.h"

/* Has the compiler check a format, in argument `at`, against the arguments that follow it. */
#define PRINTF_LIKE(at) G_GNUC_PRINTF(at, (at) + 1)

/* A new string, as printf would print it. */
char *format(const char *pattern, ...) PRINTF_LIKE(1);
char *vformat(const char *pattern, va_list arguments) G_GNUC_PRINTF(1, 0);

/* A new string of the first `size` bytes. */
char *copy_text(const char *text, size_t size);

/* A copy that ends before the first of any of these characters. */
char *text_until(const char *text, const char *stops);

/* A copy without white space at either end, and a copy with its ASCII letters in lower case. */
char *trim(const char *text);
char *lower_case(const char *text);

/* A copy with every occurrence of `old`, which is not empty, replaced. */
char *replace_all(const char *text, const char *old, const char *replacement);

/* Whether two strings are the same; either may be null. */
bool equal(const char *a, const char *b);
bool equal_ignoring_case(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);

/* Whether there is nothing but white space. */
bool is_blank(const char *text);

/* Reads all of a text as a number without a sign. A prefix 0x makes it hex, whatever the base. */
bool parse_number(const char *text, unsigned base, uint64_t *number);

/* "s", unless the count is one. */
const char *plural(size_t count);

/* Growing bytes; {0} is empty. After any addition a zero byte follows the data. */
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_char(Buffer *buffer, char c);
void buffer_printf(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);

/* Makes room for `size` more bytes and a zero, and returns where they go. */
char *buffer_reserve(Buffer *buffer, size_t size);

/* The contents as a string, which is "" for an untouched buffer. */
const char *buffer_text(const Buffer *buffer);

typedef LIST(const char *) Strings;

/* A list of the given strings, as in STRINGS("git", "status"). A null one ends it. */
#define STRINGS(...) strings_from((const char *const[]){__VA_ARGS__, NULL})
Strings strings_from(const char *const *items);

/* The same strings ended by a null, as GLib and the system take them. */
char **strings_vector(Strings strings);

/* The fields between separators, empty ones included. */
Strings split(const char *text, char separator);

/* The lines, without their newlines. A final newline starts no further line. */
Strings split_lines(const char *text);

/* The runs of characters that are not white space. */
Strings split_words(const char *text);

/* The fields that end in zero bytes, as git prints them with -z. */
Strings split_zeros(Buffer bytes);

char *join(Strings strings, const char *separator);
bool strings_contain(Strings strings, const char *text);
void strings_append(Strings *strings, Strings more);
void strings_sort(Strings *strings);

/* Appends a text unless the list has it; true if it was new. */
bool strings_add_once(Strings *strings, const char *text);

/* All but the first `count` strings. */
Strings strings_after(Strings strings, size_t count);

/* How many letters must change to make one text of the other; SIZE_MAX if either is very long. */
size_t edit_distance(const char *a, const char *b);

/* The candidate that `name` is most likely a misspelling of, or null if none is near. */
const char *nearest(const char *name, Strings candidates);

/* "; did you mean 'x'?" for the nearest candidate, or "". */
const char *did_you_mean(const char *name, Strings candidates);
