/* Generated from spec/compiler/10-interfaces.nw; edit that file, not this one. */
#include "base.h"

static int run_tangle(const Invocation *invocation)
{
    return misuse(invocation, "not built yet");
}

const Command tangle_command = {.name = "tangle", .summary = "write the generated files", .run = run_tangle};
