/* Generated from spec/compiler/base/70-base.nw; edit that file, not this one. */
/* The foundations that every command stands on. */
#pragma once

#include "base/cache.h"
#include "base/command.h"
#include "base/csv.h"
#include "base/files.h"
#include "base/git.h"
#include "base/pattern.h"
#include "base/tree.h"
#include "base/yaml_tree.h"
