/* Generated from spec/compiler/index/62-evidence.nw; edit that file, not this one. */
/* Claims, byte pins and guards: what the documents rest on. */
#pragma once

#include "index/symbols.h"
#include "tangle/project.h"

/* The index's members `claims`, `pins`, `guards` and `row_evidence`, from the documents alone.
   Faults are reported. */
json_t *evidence_read(const Project *project, const Symbols *symbols);

/* Reports what only the finished index of the pure build can show: a guard that is broken or stale,
   and a citation that falls inside a pinned instruction. */
void evidence_check(const Project *project, const json_t *index);

/* False, after an error message, unless the row rests on a fact and on nothing refuted. */
bool evidence_permits_retiring(const Project *project, const Row *row);

/* A new research note. Its name, such as sled-friction, gives its claim and its test theirs. */
const char *evidence_note_skeleton(const char *name, const char *question);
