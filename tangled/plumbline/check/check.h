/* Generated from spec/compiler/check/40-check.nw; edit that file, not this one. */
#pragma once

#include "tangle/project.h"

/* Reports all that `plumbline check` finds, with the chosen rows compiled too. Returns the index of
   the pure build, or null if the project cannot be tangled. */
json_t *check_project(Project *project, RowSet chosen);
