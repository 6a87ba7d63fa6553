/* Generated from spec/compiler/register/14-compiling.nw; edit that file, not this one. */
/* Making planned programs, by way of a cache of object files. */
#pragma once

#include "register/programs.h"

/* Gives each program a path or a fault, working on all processors. */
void programs_build(Builder *builder, Programs programs);
