/* Generated from spec/tools/40-command.nw; edit that file, not this one. */
#include "command.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Status misuse(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("acphys: error: ", stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "; see `acphys %s%s--help`\n", command ? command->name : "", command ? " " : "");
    return STATUS_MISUSE;
}

static Status print_help(const Command *command)
{
    printf("usage: acphys %s [OPTION...] %s\n\n%s.\n\n", command->name, command->operands,
        command->summary);
    for (const Option *option = command->options; option->name; option++) {
        const int width = printf("  --%s %s", option->name, option->argument ? option->argument : "");
        printf("%*s%s\n", width < 22 ? 22 - width : 1, "", option->help);
    }
    return STATUS_OK;
}

enum {
    FIRST_OPTION = 256
};

Status run_with_arguments(const Command *command, int count, char **words)
{
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        const int takes = option->argument ? required_argument : no_argument;
        table[i + 1] = (struct option){option->name, takes, NULL, FIRST_OPTION + i};
    }
    Arguments arguments = {.command = command};
    for (int found; (found = getopt_long(count, words, ":h", table, NULL)) != -1;) {
        if (found == 'h')
            return print_help(command);
        if (found == ':')
            return misuse(command, "`%s` needs an argument", words[optind - 1]);
        if (found == '?' && optopt > 0 && optopt < FIRST_OPTION)
            return misuse(command, "`%s` has no option `-%c`", command->name, optopt);
        if (found == '?')
            return misuse(command, "`%s` has no option `%s`", command->name, words[optind - 1]);
        arguments.values[found - FIRST_OPTION] = optarg ? optarg : "";
    }
    arguments.operands = words + optind;
    arguments.operand_count = (size_t)(count - optind);
    return command->run(&arguments);
}

const char *option_text(const Arguments *arguments, const char *name)
{
    const Option *options = arguments->command->options;
    for (size_t i = 0; options[i].name; i++) {
        if (strcmp(options[i].name, name) == 0)
            return arguments->values[i];
    }
    return NULL;
}

bool option_wants_json(const Arguments *arguments, bool *value)
{
    const char *text = option_text(arguments, "format");
    if (text && strcmp(text, "json") != 0 && strcmp(text, "text") != 0) {
        misuse(arguments->command, "--format is `text` or `json`, not `%s`", text);
        return false;
    }
    if (text)
        *value = strcmp(text, "json") == 0;
    return true;
}

bool option_number(const Arguments *arguments, const char *name, size_t least, size_t *value)
{
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    const size_t digits = strspn(text, "0123456789");
    const size_t number = strtoul(text, NULL, 10);
    if (digits == 0 || digits > 9 || text[digits] || number < least) {
        misuse(arguments->command, "--%s takes a whole number from %zu to 999999999, not `%s`", name,
            least, text);
        return false;
    }
    *value = number;
    return true;
}
