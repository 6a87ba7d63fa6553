/* Generated from spec/compiler/review/10-review.nw; edit that file, not this one. */
#pragma once

#include "index/decompile.h"
#include "review/revision.h"

typedef enum {
    CONDITION_CHANGED,
    STATEMENT_CHANGED,
    CONSTANT_CHANGED,
    PRAGMA_CHANGED,
    GENERATED_EDITED,
    BRANCH_UNCITED,
    CHECK_FAILED,
    CITATION_REMOVED,
    CITATION_REPOINTED,
    CITATION_LOWERED,
    VERDICT_FELL,
    HOST_ADDED,
    ASIDE_ADDED,
    CITATION_ADDED,
    CITATION_RAISED,
    STATUS_FLIPPED,
    RETIRED_BY_HAND,
    ROW_BROKEN,
    PIN_REMOVED,
    PIN_WEAKENED,
    PIN_CHANGED,
    TEST_WEAKENED,
    TEST_CHANGED,
    RESULTS_EDITED,
    TABLE_CHANGED,
    SETTINGS_CHANGED,
    ROW_REMOVED_ITEM,
    ROW_REOPENED_ITEM,
    ROW_FILED_ITEM,
    ROW_CHANGED_ITEM,
    ROW_RETIRED_ITEM,
    STEPS_CHANGED,
    CLAIM_CHANGED,
    BYTES_CHANGED,
    GUARD_REMOVED,
    GUARD_TOUCHED,
    LOCALS_RENAMED,
    KIND_COUNT
} ItemKind;

/* How a kind is spelt and explained, and whether it always blocks a merge. */
typedef struct {
    const char *name, *heading;
    bool blocks;
} KindInfo;

extern const KindInfo item_kinds[KIND_COUNT];

/* One thing for the reviewer to look at. Texts that do not apply are null. */
typedef struct {
    ItemKind kind;
    Place place;
    bool in_base; /* the place is in the old revision, the thing being gone */
    const char *message;
    const char *function; /* ours */
    const Symbol *retail; /* and the original's, or null */
    uint64_t address; /* a place in that; 0 for its entry */
    const char *before, *after;
    Citations cited; /* those that it rests on, besides any that its two texts hold */
    const char *anchor; /* on the page of the place */
    size_t order; /* in which it was found */
} Item;

typedef struct {
    const Repository *repository;
    Revision base, head;
    LIST(Item) items;
    Strings notes; /* about the review as a whole */
    bool blocks[KIND_COUNT];
    const char *site; /* where links lead, if the command line says */
    DecompileClone *decompile; /* or null */

    Map successors, predecessors; /* the same Function in the other revision, by function_key */
    Map renamed; /* from a function's old name to its new one */
    Map renamed_locals; /* for an old function, by function_key: such a Map for its variables */
    const Branch **partners; /* by the number of an old branch: the new one, or null */
} Review;

/* Adds an item, and counts those that block a merge. */
void review_add(Review *review, Item item);
size_t blocking_count(const Review *review);

/* An item about a function of either revision, at a place. */
Item item_in_function(const Review *review, ItemKind kind, const Function *function, Place place);

/* An item at the status of a row of either revision. */
Item item_in_row(const Review *review, ItemKind kind, const Row *row);

/* Lines as one text, or null for none. */
const char *lines_or_null(Strings lines);

/* Each adds the items of its subject, and is the module of its name. */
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
