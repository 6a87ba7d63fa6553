/* Generated from spec/compiler/check/50-check-tests.nw; edit that file, not this one. */
/* A small project whose every branch is cited. */
#pragma once

#include "compiler_scratch.h"
#include "base/tree.h"

#define DOOR "spec/10-door.nw"
#define SYMBOLS "spec/retail/symbols.tsv"
#define DECISIONS "spec/retail/decisions.tsv"

/* Starts a scratch project with the door's chapter and tables, and the standing row T-1. */
void door_start(void);

/* Adds a row whose change replaces lines of the chunk "open the door", with a pin. */
void door_row(const char *id, const char *status, const char *quotes, const char *instead);

/* "FILE:LINE:" for the first line of a file that holds a text. */
const char *place_of(const char *file, const char *text);
