/* Generated from spec/compiler/review/10-review.nw; edit that file, not this one. */
#pragma once

#include "index/decompile.h"
#include "register/row_choice.h"
#include "review/pairing.h"
#include "review/revision.h"

typedef struct {
    const char *name;
    const char *level; /* note, warning, or error if it always blocks a merge */
    const char *heading;
} ItemKind;

/* Gravest first, and ended by {0}. */
extern const ItemKind item_kinds[];

/* One thing for the reviewer to look at. Texts that do not apply are null. */
typedef struct {
    Place place;
    bool in_base; /* the place is in the old revision, the thing being gone */
    const char *function; /* ours */
    const Symbol *retail; /* and the original's, or null */
    uint64_t address; /* a place in that; 0 for its entry */
    Citations cited; /* those that it rests on, besides any that its two texts hold */
    const char *anchor; /* on the page of the place */

    const ItemKind *kind; /* this and the rest are set by review_add */
    bool blocks;
    const char *before, *after, *message;
    size_t order; /* in which it was found */
} Item;

typedef struct {
    const char *prefix; /* from the repository's top to the project's: "" or ending in a slash */
    Revision base, head;
    const Tangle *shipped; /* of the head; null if its rows in force collide */
    LIST(Item) items;
    Strings notes; /* about the review as a whole */
    Strings blocking_kinds; /* those that the settings add */
    size_t blocking; /* how many items do */
    const char *site; /* where links lead, if the command line says */
    DecompileClone *decompile; /* or null */

    Couples functions;
    Map renamed; /* from a function's old name to its new one */
    Map renamed_locals; /* for an old function, by function_key: such a Map for its variables */
    const Branch **partners; /* by the number of an old branch: the new one, or null */
} Review;

/* Adds an item of the kind so named, with its old and new text, either of which may be null. */
void review_add(Review *review, const char *kind, Item item, const char *before, const char *after,
    const char *pattern, ...) PRINTF_LIKE(6);

/* An item about a function of either revision, and one at the status of a row of either. */
Item item_in_function(const Function *function, Place place);
Item item_in_row(const Review *review, const Row *row);

/* Lines as one text, or null for none. */
const char *lines_or_null(Strings lines);

/* What tells a function from all others of its revision, private ones of the same name included. */
const char *function_key(const Function *function);

/* Old code with the new names of functions and, if it lies in one, of that one's variables. */
const char *with_new_names(const Review *review, const Function *within, const char *old_code);

/* Whether code, which may be null, holds a name as a whole word. */
bool mentions(const char *code, const char *name);

/* Each adds the items of its subject, and is the module of its name. */
void review_functions(Review *review);
void review_citations(Review *review);
void review_excuses(Review *review);
void review_statements(Review *review);
void review_constants(Review *review);
void review_rows(Review *review);
void review_tests(Review *review);
void review_generated(Review *review);
void review_data(Review *review);
void review_evidence(Review *review);
void review_steps(Review *review);
