/* Generated from spec/compiler/check/16-templates.nw; edit that file, not this one. */
#pragma once

#include "tangle/project.h"

/* Warns of each row and note that still has text of its template. */
void check_templates(const Project *project);
