/* Generated from spec/compiler/check/22-probes.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

/* What the copy's numbers stand for, besides the model's branches. */
typedef struct {
    LIST(const Tag *) entries;
    Branches cases;
} Probes;

/* The texts of probes.h and of probes.c. */
extern const char probes_header[];
const char *probes_source(const Model *model, const Probes *probes);
