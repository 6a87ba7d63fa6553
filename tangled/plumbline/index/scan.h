/* Generated from spec/compiler/index/35-scan.nw; edit that file, not this one. */
#pragma once

#include <clang-c/Index.h>
#include <jansson.h>

/* The facts of one file of a unit that was parsed without error. */
json_t *scan_file(CXTranslationUnit unit, CXFile file);
