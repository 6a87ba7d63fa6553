/* Generated from spec/compiler/base/60-command.nw; edit that file, not this one. */
/* What a command is, and what it is given. */
#pragma once

#include "base/diag.h"
#include "base/map.h"

#define PLUMBLINE_VERSION "1.0.0"

/* An option such as --dry-run, or with a value such as --with=ROWS. */
typedef struct {
    const char *name; /* without the dashes */
    const char *value; /* what the help calls the value; null if it takes none */
    const char *help;
} Option;

typedef struct Invocation Invocation;

/* A command. Every one also takes --help and --format. */
typedef struct {
    const char *name;
    const char *operands; /* as the help shows them, such as "ID..."; null if it takes none */
    const char *summary; /* one line, in lower case */
    const char *details; /* more for its own help, or null */
    const Option *options; /* ended by {0}, or null */
    const char *formats; /* the words that --format accepts; null for "text json" */
    int (*run)(const Invocation *invocation); /* the status; reported errors can only raise it */
} Command;

/* A parsed command line. */
struct Invocation {
    const Command *command;
    Strings operands;
    Map options; /* from a name to the Strings given for it */
    const char *format; /* the first of the command's formats unless another was chosen */
    bool json; /* whether that is "json" */
};

/* Whether an option was given, its last value (or `otherwise`), and all of its values. */
bool option_given(const Invocation *invocation, const char *name);
const char *option_value(const Invocation *invocation, const char *name, const char *otherwise);
Strings option_values(const Invocation *invocation, const char *name);

/* The same values, parted at commas and blanks. */
Strings option_words(const Invocation *invocation, const char *name);

/* Reports a wrong command line, points to the help, and returns STATUS_FAILURE. */
int misuse(const Invocation *invocation, const char *pattern, ...) PRINTF_LIKE(2);

/* Parses a command's arguments and runs it, or prints its help; returns the exit status. */
int command_run(const Command *command, Strings arguments);
