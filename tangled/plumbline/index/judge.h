/* Generated from spec/compiler/index/38-judge.nw; edit that file, not this one. */
#pragma once

#include "index/citation.h"
#include "index/symbols.h"
#include "tangle/tangle.h"

/* The grades from best to worst, ended by "uncited". */
#define GRADES "bytes instruction decision line function row host uncited"

/* An index in the making. */
typedef struct {
    const Tangle *tangle;
    const Symbols *symbols;
    json_t *index;
    Map pinned; /* the addresses of quoted instructions */
    Map ids; /* how often each stem of a branch's id has been used */

    const Output *output; /* the current file */
    const char *host_file; /* the reason in its `host file:` tag, or null */

    const json_t *function; /* the current function */
    bool tag_is_faulty; /* one of its tags was refused */
} Judge;

/* The place in the documents of a fact about the current file. */
Place judge_place(const Judge *judge, const json_t *fact);

/* Takes note of the instructions that the index's pins quote. */
void judge_learn_pins(Judge *judge);

/* Judge a file, then each function, then its branches, from their facts. The verdicts become
   members of the function (retail, host, rows, citations) and the branch (citations, grade). */
void judge_file(Judge *judge, const json_t *facts);
void judge_function(Judge *judge, const json_t *fact, json_t *function);
void judge_branch(const Judge *judge, const json_t *fact, json_t *branch);

/* The function that a reference gives by name and address, with its lines checked; null after an
   error message. Unless `anywhere`, the address must be its entry. */
const Symbol *judge_reference(const Symbols *symbols, const Reference *reference, bool anywhere,
    Place place);

/* A grade's position in GRADES. */
size_t grade_rank(const char *grade);
