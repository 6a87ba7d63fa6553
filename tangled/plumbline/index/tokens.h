/* Generated from spec/compiler/index/24-tokens.nw; edit that file, not this one. */
#pragma once

#include "base/base.h"

#include <clang-c/Index.h>

typedef struct {
    const char *text;
    unsigned offset, end; /* bytes from the file's start */
    unsigned line, column;
    bool is_word; /* an identifier, not a keyword */
} Token;

/* Tokens in the file's order. One blank token lies before the first and one after the last. */
typedef struct {
    Token *at;
    size_t count;
} Tokens;

/* A file's tokens, sorted into three rows. */
typedef struct {
    Tokens code, comments;
    Tokens directives; /* each preprocessor line, followed by a blank token */
} Lexed;

/* The tokens from first up to, but without, end. */
typedef struct {
    const Token *first, *end;
} Span;

Lexed tokens_read(CXTranslationUnit unit, CXFile file);

/* The tokens of loose text, which need not compile. */
Lexed tokens_of_text(const char *text);

/* Takes over a string of libclang's. */
const char *clang_text(CXString string);

/* Whether the token is one of the space-separated spellings. */
bool token_is(const Token *token, const char *spellings);

/* The first token that starts at or after an offset; the closing blank if there is none. */
const Token *token_at(Tokens tokens, unsigned offset);

/* The bracket that closes an opening one, or opens a closing one; a blank if none does. */
const Token *token_partner(const Token *bracket);

/* The first token from here on that is one of the stops and inside no further bracket. */
const Token *token_skip_to(const Token *token, const char *stops);

/* The span's tokens, spaced in one fixed way. */
const char *tokens_spell(Span span);
