/* Generated from spec/compiler/base/20-diag.nw; edit that file, not this one. */
/* Messages to the user: diagnostics and progress on stderr, results on stdout. */
#pragma once

#include "base/text.h"

#include <jansson.h>

/* The exit statuses of every command. */
enum {
    STATUS_OK = 0,
    STATUS_FINDINGS = 1,
    STATUS_FAILURE = 2 /* misuse, unreadable input, or a tool that would not run */
};

/* A position, counted from 1 and in bytes. Zero leaves a part out; a null file means no place. */
typedef struct {
    const char *file;
    int line, column;
} Place;

#define NOWHERE ((Place){NULL, 0, 0})

/* A whole file as a place. */
#define in_file(file) ((Place){(file), 0, 0})

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_FAILURE
} Severity;

/* Each takes a place, a rule and a message as for printf. It gives false, for the caller to return. */
#define report_error(...) report_as(SEVERITY_ERROR, __VA_ARGS__)
#define report_failure(...) report_as(SEVERITY_FAILURE, __VA_ARGS__)
#define report_warning(...) report_as(SEVERITY_WARNING, __VA_ARGS__)
bool report_as(Severity severity, Place place, const char *rule, const char *pattern, ...)
    PRINTF_LIKE(4);
void report_note(Place place, const char *pattern, ...) PRINTF_LIKE(2);

/* The number of errors and failures so far, and the exit status that they call for. */
size_t error_count(void);
int exit_status(void);

/* Lets diagnostics quote a file's lines; read_text does this. The latest text under a name wins. */
void remember_source(const char *file, const char *text);

/* One message. A note has no rule. */
typedef struct {
    Severity severity;
    Place place;
    const char *rule, *message;
    const char *source; /* the offending line, or null */
} Diagnostic;

typedef LIST(Diagnostic) Diagnostics;

/* Sends diagnostics to a list, or with null to stderr again; returns the list in use before.
   Meanwhile error_count and exit_status speak of that list alone. */
Diagnostics *divert_diagnostics(Diagnostics *list);

/* Reports a diagnostic that was collected or cached earlier. */
void report(Diagnostic diagnostic);

/* All that was reported and not diverted. */
Diagnostics reported_diagnostics(void);

/* An array of {file, line, column, severity, rule, message}, each with its notes under `notes`. */
json_t *diagnostics_json(Diagnostics diagnostics);

/* Forgets everything, the arena included, for a fuzzer between inputs. */
void forget_everything(void);

/* Prints a command's result on stdout. */
void print_json(const json_t *value);
bool json_was_printed(void);

/* The same for an object, with all that was reported as its last member, `diagnostics`. */
void print_result(json_t *object);

/* Shows "label done/total" until done reaches total: on one line of a terminal, and elsewhere as a
   new line every few seconds. */
void show_progress(const char *label, size_t done, size_t total);

/* The text with control characters, other than tab and newline, made harmless to a terminal. */
const char *printable(const char *text);
