/* Generated from spec/compiler/05-main.nw; edit that file, not this one. */
#include "base/base.h"

#include <signal.h>

/* Each command is defined in the file that carries it out. */
extern const Command decode_command;
extern const Command verify_command;
extern const Command cdb_command;
extern const Command import_command;
extern const Command check_command;
extern const Command instrument_command;
extern const Command coverage_command;
extern const Command witness_command;
extern const Command audit_command;
extern const Command init_command;
extern const Command sabotage_command;
extern const Command effects_command;
extern const Command explain_command;
extern const Command retire_command;
extern const Command reopen_command;
extern const Command list_command;
extern const Command show_command;
extern const Command new_command;
extern const Command requote_command;
extern const Command review_command;
extern const Command weave_command;
extern const Command figures_command;
extern const Command tangle_command;
extern const Command format_command;

static const Command *const commands[] = {
    /* In the order of the help. */
    &decode_command,
    &verify_command,
    &cdb_command,
    &import_command,
    &check_command,
    &instrument_command,
    &coverage_command,
    &witness_command,
    &audit_command,
    &init_command,
    &sabotage_command,
    &effects_command,
    &explain_command,
    &retire_command,
    &reopen_command,
    &list_command,
    &show_command,
    &new_command,
    &requote_command,
    &review_command,
    &weave_command,
    &figures_command,
    &tangle_command,
    &format_command,
};

static void print_overview(FILE *out)
{
    fputs("usage: plumbline [-C FOLDER] COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Keeps a literate specification true to the binary that it describes.\n\n",
        out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'plumbline COMMAND --help' says more, and --version gives the version. The project is\n"
          "found from any folder inside it. Exit status: 0 success, 1 findings, 2 misuse or\n"
          "unreadable input.\n",
        out);
}

/* Runs the command that the first word names, with the words after it. */
static int dispatch(char **words)
{
    if (equal(words[0], "help") && words[1])
        return dispatch((char *[]){words[1], "--help", NULL});
    if (!words[0] || equal(words[0], "help") || equal(words[0], "--help") || equal(words[0], "-h")) {
        print_overview(words[0] ? stdout : stderr);
        return words[0] ? STATUS_OK : STATUS_FAILURE;
    }
    if (equal(words[0], "--version")) {
        puts("plumbline " PLUMBLINE_VERSION);
        return STATUS_OK;
    }
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (equal(words[0], commands[i]->name))
            return command_run(commands[i], strings_from((const char *const *)words + 1));
        PUSH(names, commands[i]->name);
    }
    const char *hint = did_you_mean(words[0], names);
    report_failure(NOWHERE, "usage", "there is no command '%s'%s", words[0],
        *hint ? hint : "; see 'plumbline --help'");
    return STATUS_FAILURE;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN);
    char **words = argv + (argc > 0);
    for (; equal(words[0], "-C") && words[1]; words += 2) {
        if (chdir(words[1]) != 0) {
            report_failure(in_file(words[1]), "usage", "cannot enter this folder: %s",
                strerror(errno));
            return STATUS_FAILURE;
        }
    }
    int status = dispatch(words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_failure(NOWHERE, "write", "cannot write the result: %s", strerror(errno));
        return STATUS_FAILURE;
    }
    return status;
}
