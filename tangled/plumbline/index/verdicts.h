/* Generated from spec/compiler/index/43-verdicts.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Fills in each branch's recorded verdict and its excuse, if the settings name a record. */
void verdicts_read(Model *model);

/* The lines of the decompile that a branch and its operands cite, each as its decision's first. */
LineNumbers branch_lines(const Branch *branch);

/* The record of these verdicts, which are by the branches' numbers. */
const char *verdicts_text(const Model *model, const Verdict *verdicts);
