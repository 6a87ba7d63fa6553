/* Generated from spec/compiler/register/38-merging.nw; edit that file, not this one. */
#pragma once

/* `base` with the changes of both others, line by line. Null if they conflict, or git fails. */
const char *merge_texts(const char *base, const char *ours, const char *theirs);
