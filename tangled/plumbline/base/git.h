/* Generated from spec/compiler/base/42-git.nw; edit that file, not this one. */
/* The one way to run git. */
#pragma once

#include "base/process.h"

/* A request to run git in a folder. Add input or an environment if need be, and run it. */
Process git_command(const char *folder, Strings words);

/* What git prints, trimmed. If it fails, null: silently, or with git_require after a message. */
const char *git_output(const char *folder, Strings words);
const char *git_require(const char *folder, Strings words);
