/* Generated from spec/tools/40-command.nw; edit that file, not this one. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "acphys.h"
#include "command.h"

static const Command *const commands[] = {
    &run_command,
    &check_command,
    &trace_command,
    &count_command,
    &bench_command,
    &export_command,
    &survey_command,
    &figure_command,
};

enum {
    COMMAND_COUNT = sizeof commands / sizeof commands[0]
};

static void print_overview(FILE *out)
{
    fputs("usage: acphys COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Plays scenes on Asheron's Call's client physics.\n\n",
        out);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(out, "  %-8s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\n`acphys COMMAND --help` lists a command's options; `acphys --version` names the release.\n"
          "Exit status: 0 success, 1 findings, 2 misuse or unreadable input.\n",
        out);
}

static Status dispatch(int count, char **words)
{
    if (count == 0) {
        print_overview(stderr);
        return STATUS_MISUSE;
    }
    const char *word = words[0];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(word, commands[i]->name) == 0)
            return run_with_arguments(commands[i], count, words);
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        print_overview(stdout);
    else if (strcmp(word, "--version") == 0)
        printf("acphys %s\n", acp_version());
    else
        return misuse(NULL, "there is no command `%s`", word);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    const Status status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "acphys: error: cannot write the output: %s\n", strerror(errno));
        return STATUS_MISUSE;
    }
    return (int)status;
}
