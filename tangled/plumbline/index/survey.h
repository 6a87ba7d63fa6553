/* Generated from spec/compiler/index/36-survey.nw; edit that file, not this one. */
#pragma once

#include "tangle/tangle.h"

/* Whether a generated file is C in a folder whose branches must be cited; and whether it is that
   or a header in a folder of public headers. */
bool is_gated(const Project *project, const char *path);
bool is_surveyed(const Project *project, const char *path);

/* An object from the path of each surveyed file to its facts. A file that does not compile is
   reported and has null for its facts. With `changed_only`, so may any that no row changes. */
json_t *survey_build(const Tangle *tangle, bool changed_only);

/* From now on, look for stored facts in the project at `root`, and store none. */
void survey_borrow_cache(const char *root);
