/* Generated from spec/compiler/tangle/40-plan.nw; edit that file, not this one. */
/* The lines that each chunk has in one build, checked to be safe to expand. */
#pragma once

#include "tangle/project.h"

#define NESTING_LIMIT 64
#define FILE_SIZE_LIMIT ((size_t)16 * 1024 * 1024)
#define TOTAL_SIZE_LIMIT ((size_t)128 * 1024 * 1024)

/* A line of a chunk. One that a row supplies gets `indent` more characters of margin, or fewer. */
typedef struct {
    const Line *line;
    const Row *row;
    int indent;
    const char *margin; /* the line that it replaces, whose blanks and tabs those are */
} PlannedLine;

/* A chunk in one build. */
typedef struct {
    LIST(PlannedLine) lines;
    bool affected; /* a row changes it, or a chunk that it expands */
    bool reached; /* a root expands it */
    bool open; /* it is being measured */
    int depth; /* of the nesting within it */
    size_t size, line_count; /* of its expansion, from above */
} PlannedChunk;

struct Plan {
    const Project *project;
    PlannedChunk *chunks; /* by Chunk.index */
};

/* Applies rows and measures the result. Null after an error message. */
const Plan *plan_build(const Project *project, RowSet rows);
