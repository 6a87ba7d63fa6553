/* Generated from spec/compiler/register/57-effects.nw; edit that file, not this one. */
/* What rows change in the project's scenes. */
#pragma once

#include "tangle/project.h"

/* Whether the settings name a judge and scenes for it. */
bool effects_can_be_measured(const Project *project);

/* {steps, rows: {ID: {steps, largest_shift, scenes, example, recording}}}, or null after an error
   message. A row that cannot be measured is reported and left out. With `record`, each mutant's own
   playing of its example goes under build/measured. */
json_t *effects_measure(Project *project, RowSet rows, bool record);

/* A shift with the project's unit. */
const char *shift_text(const Project *project, double shift);
