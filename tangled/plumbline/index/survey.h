/* Generated from spec/compiler/index/28-survey.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

/* Whether a generated file lies in a folder whose branches must be cited; whether it is C there;
   and whether it is that or a header in a folder of public headers. */
bool is_in_gated_folder(const Project *project, const char *path);
bool is_gated(const Project *project, const char *path);
bool is_surveyed(const Project *project, const char *path);

/* Whether anything is tangled into a folder. */
bool is_generated_folder(const Tangle *tangle, const char *folder);

/* A map from the path of each surveyed file to its FileFacts. A file that does not compile is
   reported and left out. With `changed_only`, so may be any that no row changes. */
Map survey_build(const Tangle *tangle, bool changed_only);

/* From now on, look for stored facts in the project at `root`, and store none. */
void survey_borrow_cache(const char *root);
