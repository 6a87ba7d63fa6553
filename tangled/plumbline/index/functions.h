/* Generated from spec/compiler/index/41-functions.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

/* Adds the functions of a gated file to a model that has its evidence. Faults are reported. */
void functions_read(Model *model, const Output *output, const FileFacts *facts);

/* The name of the chunk that gave a line of a generated file, or null. */
const char *chunk_name_at(const Output *output, unsigned line);

/* Whether the setting `solver` names a document, which may be null. */
bool is_solvers(const Project *project, const char *document);
