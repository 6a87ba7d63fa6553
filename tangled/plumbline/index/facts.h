/* Generated from spec/compiler/index/25-facts.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* A text at a position of the file. */
typedef struct {
    const char *text;
    unsigned line, column;
} Snippet;

typedef LIST(Snippet) Snippets;

/* The bytes from one offset of the file up to another. */
typedef struct {
    unsigned from, to;
} Bounds;

typedef struct BranchFacts {
    Snippet condition; /* at the position of the keyword */
    BranchKind kind;
    unsigned at; /* the keyword's offset */
    Bounds bounds; /* of the condition */
    unsigned first_line, last_line; /* on which its citation may stand */
    unsigned outcomes;
    Snippets comments; /* its own, then its operands' */
    unsigned switched_at; /* for a `case`: where the value of its switch starts */
    long long value; /* for a `case` */
} BranchFacts;

typedef struct {
    const char *text, *shape;
    unsigned line;
    size_t first_branch, end_branch; /* those that it holds, among its function's */
} StatementFacts;

typedef LIST(BranchFacts) BranchList;
typedef LIST(StatementFacts) StatementList;

typedef struct {
    const char *type;
    Bounds value; /* of what is switched on */
    unsigned end; /* the offset after its body */
} SwitchFacts;

typedef struct FunctionFacts {
    const char *result_type;
    Snippet name;
    bool is_static;
    unsigned last_line;
    unsigned body; /* the offset after its opening brace */
    Snippets tags; /* the comments above it */
    Snippets comments; /* those inside it that no branch has taken */
    BranchList branches;
    StatementList statements;
    Snippets calls, writes;
    Strings locals; /* its parameters and variables, in the order of their declarations */
    LIST(SwitchFacts) switches;
    Strings results; /* the name of each value that it can return, if they have names */
    LIST(Bounds) returns; /* of each returned expression, if so */
} FunctionFacts;

typedef struct {
    const char *name;
    Snippet tokens;
    DefinitionKind kind;
} DefinitionFacts;

/* A place where a branch could hide. */
typedef struct {
    const char *rule;
    Snippet message;
} Refusal;

typedef struct {
    const char *path, *digest;
    const char *outline; /* of a surveyed header; else "" */
} ParserInput;

typedef struct {
    LIST(FunctionFacts) functions;
    LIST(DefinitionFacts) definitions;
    Snippets comments; /* tags and citations that belong to no function */
    Snippets pragmas;
    LIST(Refusal) refusals;
    LIST(ParserInput) inputs;
} FileFacts;

/* Facts as bytes, and back. Only the build of the program that packed them can unpack them. */
Buffer facts_pack(FileFacts *facts);
FileFacts *facts_unpack(Buffer bytes);
