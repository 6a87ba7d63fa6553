/* Generated from spec/compiler/tangle/56-boot.nw; edit that file, not this one. */
/* `plumbline tangle` alone, which Make builds first. */
#include "base/base.h"

#include <signal.h>

extern const Command tangle_command;

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN);
    return command_run(&tangle_command, strings_from((const char *const *)argv + (argc > 0)));
}
