/* Generated from spec/compiler/check/20-instrument.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Writes the gated files and public headers of a build under `folder`, with probes, and beside them
   probes.h and probes.c. Faulty citations do not stop it. False after an error message. */
bool instrument_write(const Model *model, const char *folder);
