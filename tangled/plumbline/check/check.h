/* Generated from spec/compiler/check/10-check.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Reports all that `plumbline check` finds, with the chosen rows compiled too. Returns the model of
   the pure build, or null if the project cannot be tangled. */
const Model *check_project(Project *project, RowSet chosen);
