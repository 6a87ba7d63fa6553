/* Generated from spec/compiler/index/50-index.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

/* The function that a reference gives by name and address, with its lines checked; null after an
   error message. Unless `anywhere`, the address must be its entry. */
Symbol *resolve_named_reference(const Symbols *symbols, const Reference *reference, bool anywhere,
    Place place);

/* The row with an id, if this build's code may cite it; null after an error message. */
const Row *resolve_cited_row(const Model *model, const char *id, Place place);

/* A citation within a function, graded; null after an error message. With `any_symbol`, the
   address need not lie in a function that the tags name. */
Citation *resolve_citation(const Model *model, const Function *function, bool any_symbol,
    const Reference *cited, Place place);

/* Adds the functions of a gated file to a model that has its evidence. Faults are reported. */
void functions_read(Model *model, const Output *output, const FileFacts *facts);

/* The name of the chunk that gave a line of a generated file, or null. */
const char *chunk_name_at(const Output *output, unsigned line);

/* Whether the setting `solver` names a document, which may be null. */
bool is_solvers(const Project *project, const char *document);

/* The entries of all the fenced lists of one kind. */
FenceEntries entries_of_kind(const Project *project, const char *kind);

/* Links the symbols and decisions of a model back to its functions, branches and set-asides, and
   adds up the totals. Faults are reported. */
void accounts_settle(Model *model);

/* Fills in each branch's recorded verdict and its excuse, if the settings name a record. */
void verdicts_read(Model *model);

/* The lines of the decompile that a branch and its operands cite, each as its decision's first. */
LineNumbers branch_lines(const Branch *branch);

/* The record of these verdicts, which are by the branches' numbers. */
const char *verdicts_text(const Model *model, const Verdict *verdicts);

/* Adds the names that one generated file gives. */
void retail_names_read(Model *model, const Output *output);

/* The model of a build. Every finding is reported, and the model is made all the same. */
const Model *model_build(const Tangle *tangle);

/* The same for commands that leave the findings to `check`: quiet, unless the model is incomplete,
   for which it gives null. The second is for the pure build. Both pass a null argument on. */
const Model *model_read(const Tangle *tangle);
const Model *model_open(Project *project);

/* A model with no code in it: the symbols, the evidence and the rows' standings. Quiet, and quick. */
const Model *model_of_evidence(const Project *project);

/* Reports the faults in those files of a build that its rows have changed. */
void model_check_changed_files(const Model *pure, const Tangle *tangle);
