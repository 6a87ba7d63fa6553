/* Generated from spec/tools/40-command.nw; edit that file, not this one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* What the exit status means. */
typedef enum {
    STATUS_OK = 0,
    STATUS_FINDINGS = 1,
    STATUS_MISUSE = 2 /* or unreadable input */
} Status;

/* A long option. A table of them ends with a null name. */
typedef struct {
    const char *name;
    const char *argument; /* what to call its argument; NULL if it takes none */
    const char *help;
} Option;

enum {
    MAX_OPTIONS = 16
};

/* What the user gave a command. */
typedef struct {
    const struct Command *command;
    const char *values[MAX_OPTIONS]; /* by option; NULL if not given */
    char **operands;
    size_t operand_count;
} Arguments;

typedef struct Command {
    const char *name;
    const char *operands; /* as in the usage line */
    const char *summary;
    const Option *options;
    Status (*run)(const Arguments *arguments);
} Command;

/* Parse `words`, of which the first is the command's name, and run the command. */
Status run_with_arguments(const Command *command, int count, char **words);

/* The option's argument ("" if it takes none), or NULL if it was not given. */
const char *option_text(const Arguments *arguments, const char *name);

/* These leave `value` alone if the option was not given, and report a bad one and return false. */
bool option_number(const Arguments *arguments, const char *name, size_t least, size_t *value);
bool option_wants_json(const Arguments *arguments, bool *value);

/* Report a mistake on the command line. `command` may be NULL. */
__attribute__((format(printf, 2, 3))) Status misuse(const Command *command, const char *format, ...);

extern const Command run_command;
extern const Command check_command;
extern const Command trace_command;
extern const Command count_command;
extern const Command bench_command;
extern const Command export_command;
extern const Command survey_command;
extern const Command figure_command;
