/* Generated from spec/compiler/base/70-base.nw; edit that file, not this one. */
/* The foundations that every command stands on. */
#pragma once

#include "base/arena.h"
#include "base/command.h"
#include "base/diag.h"
#include "base/digest.h"
#include "base/files.h"
#include "base/map.h"
#include "base/process.h"
#include "base/text.h"
#include "base/yaml_tree.h"
