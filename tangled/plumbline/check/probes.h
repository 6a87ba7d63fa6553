/* Generated from spec/compiler/check/22-probes.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

typedef struct {
    const Function *function;
    const Symbol *symbol;
} ProbedEntry;

typedef struct {
    const Branch *branch;
    long long value;
} ProbedCase;

/* What the copy's numbers stand for, besides the model's branches. */
typedef struct {
    LIST(ProbedEntry) entries;
    LIST(ProbedCase) cases;
} Probes;

/* The texts of probes.h and of probes.c. */
extern const char probes_header[];
const char *probes_source(const Model *model, const Probes *probes);
