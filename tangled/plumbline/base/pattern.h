/* Generated from spec/compiler/base/13-pattern.nw; edit that file, not this one. */
/* Regular expressions. A pattern is a constant of the program, never a user's text. */
#pragma once

#include "base/text.h"

bool regex_matches(const char *text, const char *pattern);

/* The first match and then each of the pattern's groups, "" for an unused one; or an empty list. */
Strings regex_groups(const char *text, const char *pattern);

/* A copy with every match replaced. In the replacement \0 is the match and \1 its first group. */
const char *regex_replace(const char *text, const char *pattern, const char *replacement);
