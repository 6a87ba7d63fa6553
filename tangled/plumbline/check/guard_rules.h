/* Generated from spec/compiler/check/14-guard-rules.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Reports each guard that is broken, or that names something that no longer exists. */
void check_guard_rules(const Model *model);
