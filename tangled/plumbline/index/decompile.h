/* Generated from spec/compiler/index/23-decompile.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The URL of a line of a symbol in the public decompile; with 0, of its first. Null if the settings
   give no such URL, or the table no lines. */
const char *decompile_link(const Project *project, const Symbol *symbol, unsigned line);

/* The user's own clone of the decompile. */
typedef struct DecompileClone DecompileClone;

/* The clone in `folder` or, if that is null, in $PLUMBLINE_DECOMPILE. Null if there is neither, and
   null after a warning if the clone is unusable or our output might be kept. */
DecompileClone *decompile_open(const Project *project, const char *folder);

/* A cited line as "L123  text", with the rest of its decision on further lines. None if the clone
   is null or lacks the line. This text is for stdout in the format `text`, and for nothing else. */
Strings decompile_lines(DecompileClone *clone, const Symbol *symbol, unsigned line);
