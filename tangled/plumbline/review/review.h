/* Generated from spec/compiler/review/42-review.nw; edit that file, not this one. */
#pragma once

#include "base/tree.h"
#include "review/revision.h"

typedef enum {
    CONDITION_CHANGED,
    STATEMENT_CHANGED,
    CONSTANT_CHANGED,
    BRANCH_UNCITED,
    CHECK_FAILED,
    CITATION_REMOVED,
    CITATION_REPOINTED,
    CITATION_LOWERED,
    HOST_ADDED,
    ASIDE_ADDED,
    CITATION_ADDED,
    CITATION_RAISED,
    STATUS_FLIPPED,
    PIN_REMOVED,
    PIN_WEAKENED,
    PIN_CHANGED,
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
    const char *function, *retail, *address; /* ours, and the original's */
    const char *before, *after;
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

    Map successors, predecessors; /* a function's entry in the other index, by function_key */
    Map renamed; /* from a function's old name to its new one */
    Map partners; /* from the number of an old branch, as text, to the new branch */
} Review;

void review_add(Review *review, Item item);

/* The index's member of this name, in the old and in the new revision. */
json_t *old_list(const Review *review, const char *name);
json_t *new_list(const Review *review, const char *name);

/* An item about a function of either index, at a place. */
Item item_in_function(const Review *review, const json_t *function, Place place);

/* review_functions.c */
void pair_functions(Review *review);
const char *function_key(const json_t *function);
const char *with_new_names(const Review *review, const char *old_code);
bool mentions(const char *code, const char *name);

/* Each adds the items of its subject. */
void review_citations(Review *review);
void review_statements(Review *review);
void review_constants(Review *review);
void review_rows(Review *review);
void review_evidence(Review *review);
void review_data(Review *review);
void review_steps(Review *review);

/* review_formats.c: the report as text, markdown, github, sarif or json. */
void review_print(const Review *review, const char *form);
size_t blocking_count(const Review *review);
