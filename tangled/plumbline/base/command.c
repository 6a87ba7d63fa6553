/* Generated from spec/compiler/base/07-commands.nw; edit that file, not this one. */
#include "base/command.h"

#include <stdio.h>
#include <string.h>

Strings option_values(const Invocation *invocation, const char *name)
{
    const Strings *values = map_get(&invocation->options, name);
    return values ? *values : (Strings){0};
}

Strings option_words(const Invocation *invocation, const char *name)
{
    return split_words(replace_all(join(option_values(invocation, name), " "), ",", " "));
}

bool option_given(const Invocation *invocation, const char *name)
{
    return option_values(invocation, name).count > 0;
}

const char *option_value(const Invocation *invocation, const char *name, const char *otherwise)
{
    Strings values = option_values(invocation, name);
    return values.count ? LAST(values) : otherwise;
}

int misuse(const Invocation *invocation, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = vformat(pattern, arguments);
    va_end(arguments);
    report_failure(NOWHERE, "usage", "%s (see 'plumbline %s --help')", message,
        invocation->command->name);
    return STATUS_FAILURE;
}

typedef LIST(Option) Options;

static Strings formats_of(const Command *command)
{
    return split_words(command->formats ? command->formats : "text json");
}

/* A command's own options, followed by those that all share. */
static Options options_of(const Command *command)
{
    Options options = {0};
    for (const Option *option = command->options; option && option->name; option++)
        PUSH(options, *option);
    PUSH(options,
        (Option){"format", "FORMAT", format("one of: %s", join(formats_of(command), ", "))});
    PUSH(options, (Option){"help", NULL, "show this help"});
    return options;
}

static void print_help(const Command *command)
{
    const char *summary = command->summary;
    printf("%s\n\n",
        trim(format("usage: plumbline %s [OPTION...] %s", command->name,
            command->operands ? command->operands : "")));
    printf("%c%s.\n\n", *summary >= 'a' && *summary <= 'z' ? *summary - 'a' + 'A' : *summary,
        summary + 1);
    if (command->details)
        printf("%s\n\n", trim(command->details));
    Options options = options_of(command);
    EACH (option, options)
        printf("  --%-18s %s\n", format("%s %s", option->name, option->value ? option->value : ""),
            option->help);
}

/* Records the option at `*next` and moves past it and its value; false after a message. */
static bool parse_option(Invocation *invocation, Strings arguments, size_t *next)
{
    const char *word = arguments.at[(*next)++], *value = strchr(word, '=');
    const char *name = equal(word, "-h") ? "--help" : copy_text(word, strcspn(word, "="));
    Options options = options_of(invocation->command);
    Strings names = {0};
    EACH (option, options) {
        PUSH(names, format("--%s", option->name));
        if (!equal(name, LAST(names)))
            continue;
        if (option->value ? !value && *next == arguments.count : value != NULL) {
            misuse(invocation, "%s %s", name, option->value ? "needs a value" : "takes no value");
            return false;
        }
        Strings *values = NEW(Strings);
        *values = option_values(invocation, option->name);
        if (value)
            PUSH(*values, value + 1);
        else
            PUSH(*values, option->value ? arguments.at[(*next)++] : "");
        map_put(&invocation->options, option->name, values);
        return true;
    }
    misuse(invocation, "there is no option '%s'%s", name, did_you_mean(name, names));
    return false;
}

int command_run(const Command *command, Strings arguments)
{
    Invocation invocation = {.command = command};
    bool options_ended = false;
    for (size_t next = 0; next < arguments.count;) {
        const char *word = arguments.at[next];
        if (options_ended || word[0] != '-' || !word[1]) {
            PUSH(invocation.operands, arguments.at[next++]);
        } else if (equal(word, "--")) {
            options_ended = true;
            next++;
        } else if (!parse_option(&invocation, arguments, &next)) {
            return STATUS_FAILURE;
        }
    }
    if (option_given(&invocation, "help")) {
        print_help(command);
        return STATUS_OK;
    }
    Strings formats = formats_of(command);
    invocation.format = option_value(&invocation, "format", formats.at[0]);
    invocation.json = equal(invocation.format, "json");
    if (!strings_contain(formats, invocation.format))
        return misuse(&invocation, "the format must be one of: %s", join(formats, ", "));
    if (invocation.operands.count && !command->operands)
        return misuse(&invocation, "unexpected argument '%s'", invocation.operands.at[0]);
    int status = command->run(&invocation);
    divert_diagnostics(NULL);
    if (invocation.json && !json_was_printed())
        print_json(json_pack("{so}", "diagnostics", diagnostics_json(reported_diagnostics())));
    return status > exit_status() ? status : exit_status();
}
