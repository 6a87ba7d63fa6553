/* Generated from spec/compiler/index/61-float-flags.nw; edit that file, not this one. */
/* Follows a floating-point comparison through the flags to the jumps that depend on it. */
#pragma once

#include "index/listing.h"

#include <capstone/capstone.h>

typedef struct FloatFlags FloatFlags;

/* The state before the first instruction. In a fragment, ah may hold a status word already. */
FloatFlags *float_flags_new(csh capstone, bool fragment);

/* Accounts for one instruction, and fills in what `instruction` says about jumps. */
void follow_flags(FloatFlags *flags, const cs_insn *decoded, Instruction *instruction);
