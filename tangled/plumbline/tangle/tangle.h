/* Generated from spec/compiler/tangle/42-tangle.nw; edit that file, not this one. */
/* The generated files of a project with some rows applied, and where each line came from. */
#pragma once

#include "tangle/project.h"

/* Where a line of a generated file was written. */
typedef struct {
    const Line *line; /* null for a line that the tangler adds; see line->block for the rest */
    const Chunk *chunk; /* the chunk that it is part of; for a row's line, the one changed */
    const Row *row; /* the row whose change supplied it, or null */
    int shift; /* a column of the generated line, less this, is the document's column */
} Origin;

/* One generated file. */
typedef struct {
    const char *path; /* from the project's top, as in tangled/core/land.c */
    const Chunk *root; /* for the tests' runner, which has none, the first suite's */
    const char *text; /* clean, as it is committed */
    size_t size;
    LIST(Origin) origins; /* line n came from origins.at[n - 1] */
    bool changed_by_rows; /* it is not the pure build's file */
} Output;

struct Tangle {
    const Project *project;
    RowSet rows;
    LIST(Output) outputs; /* sorted by path */
};

/* Tangles retail plus the rows, in memory; null after an error message, such as for two rows that
   collide. The pure build is tangled once, and after that only the files that rows touch. */
const Tangle *tangle_rows(Project *project, RowSet rows);

/* The file with this path, or null. */
const Output *tangle_output(const Tangle *tangle, const char *path);

/* The place in a document of a position in a generated file. */
Place output_place(const Output *output, int line, int column);

/* The file's text with #line directives, which lead compilers and debuggers to the documents. */
const char *output_with_lines(const Output *output);

/* Whether a path names a C source or header. */
bool is_c_file(const char *path);

/* For the tangler: appends the registration of a suite's tests, and adds the program that runs them. */
void register_tests(Output *output);
void add_runner(Tangle *tangle);

/* How the notice at the top of every generated file ends. */
#define NOTICE_ENDING "; edit that file, not this one."

/* Makes `folder` hold each file under its path, as in FOLDER/tangled/core/land.c, with #line.
   Only changes are written, and files of an earlier tangle are removed. False after a message. */
bool tangle_write(const Tangle *tangle, const char *folder);

/* What `plumbline tangle` does: brings the committed files, build/pure and build/shipped up to
   date. Hand edits are reported, or with `force` overwritten. False after a message. */
bool tangle_project(Project *project, bool force);

/* The committed files that a tangle would write or remove. */
typedef struct {
    Strings written, removed;
} Outdated;

Outdated tangle_outdated(const Tangle *shipped);

/* Reports each outdated file that someone has edited by hand; true if there are none. */
bool find_no_hand_edits(const Tangle *shipped, Outdated outdated);

#define LAST_WRITTEN "build/written"
