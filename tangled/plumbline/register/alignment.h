/* Generated from spec/compiler/register/60-alignment.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

/* The words of some code. A comment, a string and a chunk's use are one word each, and a member
   keeps the dot or arrow before it. Runs of blanks are words too, if asked for. */
Strings code_words(const char *code, bool with_blanks);

/* The code with each word that the map has replaced. */
const char *with_renames(const char *code, const Map *renames);

/* Whether a word is a name, or a member's. */
bool is_name_word(const char *word);

/* An old text and the new one that it became. */
typedef struct {
    char sign; /* '-' if there is no new one, '+' if there is no old one, else ' ' */
    const char *old, *new; /* null for the one that is missing */
    const char *text; /* the old one, or failing that the new */
    size_t i, j; /* their positions in their lists */
} Pair;

typedef LIST(Pair) Pairs;

/* What it is worth to pair two texts. Equal ones must be worth most; zero forbids it. */
typedef double Worth(const char *old, const char *new);
Worth word_worth;

/* All of both lists, in the pairing that keeps their order and is worth most. Between two pairs,
   what is gone comes before what is new. With null for the worth, only equal texts pair: a diff. */
Pairs align(Strings old, Strings new, Worth *worth);

/* The diff of two texts' lines. Null is an empty text. */
Pairs diff_lines(const char *old, const char *new);

/* `base` with the changes of both others, word by word; null if they conflict. */
const char *merge_words(const char *base, const char *ours, const char *theirs);
