/* Generated from spec/compiler/check/10-check.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Reports all that `plumbline check` finds, with the chosen rows compiled too. Returns the model of
   the pure build, or null if the project cannot be tangled. */
const Model *check_project(Project *project, RowSet chosen);

/* Three of its steps. The model is the pure build's. */
void check_templates(const Project *project);
void check_guard_rules(const Model *model);
void check_row_citations(const Model *model);
