/* Generated from spec/compiler/07-commands.nw; edit that file, not this one. */
/* The foundations that every command stands on. */
#pragma once

#include "arena.h"
#include "command.h"
#include "diag.h"
#include "files.h"
#include "map.h"
#include "process.h"
#include "project.h"
#include "tangle.h"
#include "text.h"
#include "yaml_tree.h"
