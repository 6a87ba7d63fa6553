/* Generated from spec/compiler/index/42-accounts.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Links the symbols and decisions of a model back to its functions, branches and set-asides, and
   adds up the totals. Faults are reported. */
void accounts_settle(Model *model);
