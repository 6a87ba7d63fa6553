/* Generated from spec/compiler/tangle/22-chunks.nw; edit that file, not this one. */
/* The step of loading that joins definitions into chunks and resolves their uses. */
#pragma once

#include "tangle/project.h"

void chunks_link(Project *project);
