/* Generated from spec/compiler/index/21-reference.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

typedef LIST(unsigned) LineNumbers; /* in the decompile */

/* A place in the original program, or a row that stands in for one. */
typedef struct {
    const char *name; /* the function's name, or NULL */
    const char *row; /* a row's id; then the other members are empty */
    uint64_t address;
    LineNumbers lines;
} Reference;

typedef enum {
    COMMENT_REMARK,
    COMMENT_RETAIL,
    COMMENT_HOST,
    COMMENT_HOST_FILE,
    COMMENT_CITATION
} CommentKind;

/* What a comment says. When it has a fault, only its kind and text can be trusted. */
typedef struct {
    CommentKind kind;
    const char *text; /* without delimiters, blanks squeezed */
    const char *fault; /* why it cannot be understood, or NULL */
    const char *reason; /* of a host tag */
    bool entry; /* of a retail tag */
    bool is_documentation; /* it is marked for a tool such as Doxygen */
    LIST(Reference) references;
} Comment;

/* Reads a C comment, with or without its delimiters. */
Comment comment_parse(const char *text);

/* A comment as the things that it may say, line by line: itself alone, or if it is a block of
   documentation, each of its lines as a comment of its own. */
Strings comment_lines(const char *text);

/* Reads `Name @0x00401000 L12 L14`, the name being optional. Returns a fault, or NULL.
   What follows the reference goes to *rest; with no rest, nothing may follow. */
const char *reference_parse(const char *text, Reference *reference, const char **rest);

/* An address as citations write it, and lines as `L12 L14`. */
const char *address_text(uint64_t address);
const char *lines_text(LineNumbers lines);

/* The text with each run of blanks, of whatever kind, as one space, and none at either end. */
char *squeeze_blanks(const char *text);
