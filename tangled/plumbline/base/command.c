/* Generated from spec/compiler/base/60-command.nw; edit that file, not this one. */
#include "base/command.h"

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
    printf("%c%s.\n\n", g_ascii_toupper(*summary), summary + 1);
    if (command->details)
        printf("%s\n\n", trim(command->details));
    EACH (option, options_of(command))
        printf("  --%-18s %s\n", format("%s %s", option->name, option->value ? option->value : ""),
            option->help);
}

static gboolean record_option(const char *word, const char *value, void *data,
    GError **error G_GNUC_UNUSED)
{
    Invocation *invocation = data;
    const char *name = equal(word, "-h") ? "help" : format("%s", word + strspn(word, "-"));
    Strings *values = *name ? MAP_AT(&invocation->options, name, Strings) : &invocation->operands;
    PUSH(*values, format("%s", value ? value : ""));
    return true;
}

static bool parse_words(Invocation *invocation, Strings arguments)
{
    const Options options = options_of(invocation->command);
    GOptionEntry *entries = NEW_ARRAY(GOptionEntry, options.count + 2), *entry = entries;
    Strings names = {0};
    EACH (option, options) {
        PUSH(names, format("--%s", option->name));
        for (size_t i = 0; i < arguments.count && !equal(arguments.at[i], "--"); i++) {
            if (!option->value && starts_with(arguments.at[i], format("%s=", LAST(names)))) {
                misuse(invocation, "%s takes no value", LAST(names));
                return false;
            }
        }
        *entry++ = (GOptionEntry){option->name, equal(option->name, "help") ? 'h' : 0,
            option->value ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK,
            (void *)record_option, NULL, NULL};
    }
    *entry = (GOptionEntry){G_OPTION_REMAINING, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK,
        (void *)record_option, NULL, NULL};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, invocation, NULL));
    g_option_context_add_main_entries(context, entries, NULL);
    Strings words = STRINGS("plumbline");
    strings_append(&words, arguments);
    g_option_context_parse(context, &(int){(int)words.count}, &(char **){strings_vector(words)}, &error);
    if (error) {
        const char *word = strchr(error->message, '-');
        word = text_until(word ? word : error->message, "=");
        if (error->code == G_OPTION_ERROR_UNKNOWN_OPTION)
            misuse(invocation, "there is no option '%s'%s", word, did_you_mean(word, names));
        else
            misuse(invocation, "%s needs a value", word);
    }
    return !error;
}

int command_run(const Command *command, Strings arguments)
{
    Invocation invocation = {.command = command};
    if (!parse_words(&invocation, arguments))
        return STATUS_FAILURE;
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
        print_result(json_object());
    return MAX(status, exit_status());
}
