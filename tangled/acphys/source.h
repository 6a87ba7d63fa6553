/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Limits on one scene file. */
enum {
    SOURCE_MAX_BYTES = 64 * 1024 * 1024,
    SOURCE_MAX_VALUES = 8 * 1000 * 1000
};

/* A JSON document, with the text that it was parsed from. */
typedef struct {
    char *path; /* as the user gave it */
    char *text; /* UTF-8, without a byte order mark */
    json_t *root;
    FILE *diagnostics;
    unsigned errors;
    unsigned warnings;
} Source;

/* A value, named by the way to it. The whole document has no parent. */
typedef struct Place {
    const struct Place *parent;
    const char *key; /* in an object; NULL in a list */
    size_t index;
    json_t *json; /* NULL if the document has no such value */
} Place;

/* Parse a file ("-" is standard input) or bytes. On failure, say why on `diagnostics`.
   Either way the source is to be closed. */
bool source_open(Source *source, const char *path, FILE *diagnostics);
bool source_parse(Source *source, const char *path, const char *bytes, size_t size,
    FILE *diagnostics);
void source_close(Source *source);

Place place_of_root(const Source *source);
Place place_of_key(const Place *object, const char *key);
Place place_of_item(const Place *list, size_t index);
bool has_key(const Place *object, const char *key);

/* Report a fault as `file:line:column: error: place: message [rule]`. */
__attribute__((format(printf, 4, 5))) void source_error(Source *source, const Place *place,
    const char *rule, const char *format, ...);
__attribute__((format(printf, 4, 5))) void source_warning(Source *source, const Place *place,
    const char *rule, const char *format, ...);

/* Print a user's text with its control characters spelt out. */
void print_text(FILE *out, const char *text);
