/* Generated from spec/compiler/index/32-guards.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

typedef enum {
    VERB_CALL,
    VERB_WRITE,
    VERB_REACH,
    VERB_NONE
} Verb;

typedef struct {
    bool only; /* the subjects alone may do it; otherwise they may not */
    Strings subjects, objects;
    Verb verb;
} GuardRule;

/* False if the text is no rule. */
bool guard_rule_parse(const char *text, GuardRule *rule);

/* Fills in the guards of a model. Faults are reported. */
void guards_read(Model *model);
