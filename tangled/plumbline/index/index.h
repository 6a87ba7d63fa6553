/* Generated from spec/compiler/index/50-index.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The model of a build. Every finding is reported, and the model is made all the same. */
const Model *model_build(const Tangle *tangle);

/* The same for commands that leave the findings to `check`: quiet, unless the model is incomplete,
   for which it gives null. The second is for the pure build. Both pass a null argument on. */
const Model *model_read(const Tangle *tangle);
const Model *model_open(Project *project);

/* A model with no code in it: the symbols, the evidence and the rows' standings. Quiet, and quick. */
const Model *model_of_evidence(const Project *project);

/* Reports the faults in those files of a build that its rows have changed. */
void model_check_changed_files(const Model *pure, const Tangle *tangle);
