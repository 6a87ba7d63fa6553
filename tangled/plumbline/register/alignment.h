/* Generated from spec/compiler/register/60-alignment.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

/* The words of some code. A comment, a string and a chunk's use are one word each, and a member
   keeps the dot or arrow before it. Runs of blanks are words too, if asked for. */
Strings code_words(const char *code, bool with_blanks);

/* Whether a word is a name, or a member's. */
bool is_name_word(const char *word);

/* The share of their words that two texts have in common, from 0 to 1. */
double likeness(const char *a, const char *b);

#define UNPAIRED SIZE_MAX

/* For each old item the index of the new one that it became, or UNPAIRED: the pairing that keeps
   their order and is worth most. Items whose worth is zero are never paired. */
const size_t *align(Strings old, Strings new, double (*worth)(const char *old, const char *new));

/* What pairing two words is worth: most if they are the same, and next if both are names. */
double word_worth(const char *old, const char *new);

/* `base` with the changes of both others, word by word; null if they conflict. */
const char *merge_words(const char *base, const char *ours, const char *theirs);
