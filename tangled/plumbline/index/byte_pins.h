/* Generated from spec/compiler/index/31-byte-pins.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Fills in the byte pins of a model that has its symbols. Faults are reported. */
void byte_pins_read(Model *model);

/* The instruction of a byte pin that holds an address, and that pin; or null. */
const Instruction *pinned_instruction(const Model *model, uint64_t address, const BytePin **pin);
