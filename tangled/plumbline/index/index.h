/* Generated from spec/compiler/index/37-index.nw; edit that file, not this one. */
#pragma once

#include "base/tree.h"
#include "tangle/tangle.h"

#define INDEX_FORMAT 1

/* The index of a build; every finding is reported, and the index is made all the same. Its member
   `complete` is false if a table was unreadable or some C did not compile. Open functions and
   decisions are findings in the pure build only. */
json_t *index_build(const Tangle *tangle);

/* A row's front matter, its file and its pin; and a block's lines, each after `margin`. */
json_t *row_json(const Row *row);
const char *block_text(const Block *block, const char *margin);

/* The index of the pure build, or null if the project cannot be tangled. */
json_t *index_build_pure(Project *project);

/* The same as index_build, keeping quiet about everything but an incomplete index, for which it
   gives null. For commands that read the index and leave the judging to `check`. */
json_t *index_read(const Tangle *tangle);

/* Reports the faults in those files of a build that its rows have changed. */
void index_check_changed_files(const Tangle *tangle);
