/* Generated from spec/compiler/tangle/10-document.nw; edit that file, not this one. */
/* A document as noweb sees it: front matter, then blocks of prose and of code. */
#pragma once

#include "base/base.h"

typedef struct Document Document;
typedef struct Block Block;
typedef struct Chunk Chunk;

/* Part of a line: plain text, or the use of a chunk. */
typedef struct {
    const char *text; /* the text with noweb's escapes undone, or the chunk's name */
    bool is_use;
    bool is_quoted; /* in prose: it stands between double square brackets */
    const Chunk *chunk; /* the chunk used, if it is defined */
} Piece;

/* One line of a document. */
typedef struct {
    const Block *block; /* the block that it is written in; null outside any block's body */
    int number;
    const char *text; /* as typed, without the newline */
    LIST(Piece) pieces; /* none for an empty line, or one that opens or closes a chunk */
} Line;

/* A stretch of prose, or one definition of a chunk. */
struct Block {
    const Document *document;
    const char *name; /* the chunk that it defines or continues; null for prose */
    int line; /* the line that names the chunk, or the prose's first */
    LIST(Line) lines; /* the body: a slice of the document's lines */
};

/* A fenced block in prose. */
typedef struct {
    const Document *document;
    const char *kind; /* the first word after the opening fence, or "" */
    const char *info; /* the words after that one, or "" */
    int line, last_line; /* of the two fences; the body starts at line + 1 */
    const char *text; /* the body, with the fence's indentation and noweb's escapes removed */
} Fence;

/* An entry of a fence that is a list: a line, with the indented ones that continue it. */
typedef struct {
    const char *text;
    Place place;
} FenceEntry;

typedef LIST(FenceEntry) FenceEntries;

FenceEntries fence_entries(const Fence *fence);

/* A .nw file, or a .md file, which is all prose and is not shown to noweb. */
struct Document {
    const char *path; /* from the project's top, as in spec/physics/20-land.nw */
    const char *text; /* all of it, normalised by read_text */
    const char *title; /* from the front matter, else the file's name */
    const Yaml *front; /* never null; empty if there is no front matter */
    int front_lines; /* how many lines the front matter takes, with its two rules */
    bool is_noweb;
    LIST(Line) lines; /* all of them: line n is lines.at[n - 1] */
    LIST(Block) blocks; /* in order, without the front matter */
    LIST(Fence) fences;
};

typedef LIST(Document) Documents;

/* The largest document, in bytes. */
#define DOCUMENT_LIMIT ((size_t)4 * 1024 * 1024)

/* Parses documents whose path and text are set, reporting their faults. False if noweb failed. */
bool documents_parse(Documents documents);

/* The start of a line's text, and the line that opens a block, as places. */
Place line_place(const Line *line);
Place block_place(const Block *block);

/* The number of blanks and tabs that a text begins with. */
int indentation(const char *text);
