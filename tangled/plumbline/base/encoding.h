/* Generated from spec/compiler/base/32-encoding.nw; edit that file, not this one. */
/* The one way from a file's bytes to text. */
#pragma once

#include "base/text.h"

/* The bytes as UTF-8 with a bare newline after every line, or null after an error message.
   Diagnostics call the file `name`, and can quote its lines from now on. */
const char *decode_text(const char *bytes, size_t size, const char *name);
