/* Generated from spec/compiler/review/70-testing-the-review.nw; edit that file, not this one. */
/* Reviews of edits to the door's project. */
#pragma once

#include "compiler_door.h"

#define ROW "register/T-2.nw"
#define NOTE "spec/20-note.nw"
#define RECORD "recorded/swing.json"

/* Commits the door, tangled, with the active row T-2, a claim, a guard and recorded results. */
void review_start(void);

/* Goes back to that commit. */
void review_reset(void);

/* Reviews the working tree, which must give these kinds and this status; returns the first change. */
const json_t *expect_kinds(const char *kinds, int status);
