/* Generated from spec/compiler/index/26-branches.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"
#include "index/tokens.h"

/* The branches of a span, in order. */
BranchList branches_find(Span span);

/* Appends the statements of a span, whose branches are given. */
void statements_find(Span span, BranchList branches, StatementList *statements);

/* The comments between two offsets that are more than remarks. */
Snippets comments_find(Tokens comments, unsigned from, unsigned to);

/* Gives each branch the comments that cite it; returns those left over. */
Snippets branches_claim_comments(BranchList branches, Snippets comments);

/* The facts of one file of a unit that was parsed without error; see scan.c. */
FileFacts scan_file(CXTranslationUnit unit, CXFile file);
