/* Generated from spec/compiler/register/62-chapter-history.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* The chapters of one revision, read as they are needed. */
typedef struct {
    const Project *project;
    const char *revision;
    Map documents; /* by path */
} History;

/* The newest commit in which the stale quotations of these rows were true; failing that, HEAD. */
const char *revision_before_change(const Project *project, RowSet rows);

/* A chunk as it was; null if the revision lacks it. */
const Chunk *history_chunk(History *history, const Chunk *chunk);

/* The change as it falls in another chunk; its `chunk` is null if the quotation is not there. */
Change change_in(const Change *change, const Chunk *chunk);

/* From old names to new, for those that were renamed throughout these chunks. */
Map find_renames(History *history, Strings chunks);

/* What became of a stale change's quoted lines, or null if that is in doubt. */
const char *follow_quotation(History *history, const Change *change, const Map *renames);
