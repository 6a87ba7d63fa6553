/* Generated from spec/compiler/check/41-instrument.nw; edit that file, not this one. */
#pragma once

#include "tangle/tangle.h"

/* Writes the gated files and public headers of a build under `folder`, with probes, and beside them
   probes.h and probes.c. Faulty citations do not stop it. False after an error message. */
bool instrument_write(const Tangle *tangle, const char *folder);
