/* Generated from spec/compiler/tangle/90-benchmark.nw; edit that file, not this one. */
/* A made-up specification of a given size. */
#pragma once

#include "base/base.h"
#include "tangle/tangle.h"

/* Whether a file is in the first of the project's gated folders. */
bool in_core(const Project *project, const Output *output);

/* Writes into `folder` a sound project that is `times` as large as the model. */
void generate_spec(Project *model, size_t times, const char *folder);
