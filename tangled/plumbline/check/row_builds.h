/* Generated from spec/compiler/check/13-row-builds.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Compiles each suspect row, and warns of those that fail. The model is the pure build's. */
void check_row_builds(Project *project, const Model *model);

/* The same for one row, suspect or not. Rows in force are left to the check proper. */
void check_row_build(Project *project, const Model *model, const Row *row);

/* The lines that a row puts in, or those that it quotes. The row's own chunks are written out, and
   any other stands as the word "chunk". */
const char *row_code(const Project *project, const Row *row, bool instead);
