/* Generated from spec/compiler/tangle/32-quotation.nw; edit that file, not this one. */
/* Matching a row's quotation to the chapter. */
#pragma once

#include "tangle/project.h"

/* Finds the lines that a change quotes in its chunk, or reports why it cannot. */
void change_locate(Change *change, const Chunk *chunk);
