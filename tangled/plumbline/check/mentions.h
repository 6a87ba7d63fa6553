/* Generated from spec/compiler/check/60-mentions.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* How firmly a mention is joined to the one before it. */
typedef enum {
    BOND_TIGHT, /* by blanks, brackets, a colon, an @ */
    BOND_LOOSE, /* by a comma, a slash or an arrow */
    BOND_WRAPPED, /* across one line break within a comment */
    BOND_NONE
} Bond;

typedef struct {
    const char *text;
    Place place;
    Bond bond;
    bool is_address;
    uint64_t address;
    SymbolList symbols; /* those that a name may mean; none if it is not retail's */
    bool is_exact; /* it is spelt as the table has it, class and all */
    bool is_followed; /* by an ordinary word, on its line */
} Mention;

typedef LIST(Mention) Mentions;

/* What a reader knows of the original program. */
typedef struct {
    const Symbols *symbols;
    Map names; /* from each spelling to its SymbolList */
    const char *program; /* its file's name, less the extension */
    uint64_t base, lowest, highest; /* where it loads, and what may be an address of its code */
} Lexicon;

Lexicon lexicon_of(const Model *model);
Mentions find_mentions(const Lexicon *lexicon, const char *text, const char *file);
