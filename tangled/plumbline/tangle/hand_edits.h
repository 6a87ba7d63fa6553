/* Generated from spec/compiler/tangle/52-hand-edits.nw; edit that file, not this one. */
/* Telling a person's edit of a generated file from our own earlier output. */
#pragma once

#include "tangle/tangle.h"

/* Reports each outdated file that someone has edited by hand; true if there are none. */
bool find_no_hand_edits(const Tangle *shipped, Outdated outdated);
