/* Generated from spec/compiler/index/27-scan.nw; edit that file, not this one. */
#pragma once

#include "index/facts.h"

#include <clang-c/Index.h>

/* The facts of one file of a unit that was parsed without error. */
FileFacts scan_file(CXTranslationUnit unit, CXFile file);
