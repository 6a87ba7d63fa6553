/* Generated from spec/compiler/init/20-starter.nw; edit that file, not this one. */
/* The files of a new project. */
#pragma once

#include "tangle/tangle.h"

/* Writes them all into a folder and gives their paths within it; or none, after an error message. */
Strings write_starter(const char *folder);
