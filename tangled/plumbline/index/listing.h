/* Generated from spec/compiler/index/60-listing.nw; edit that file, not this one. */
/* x86 machine code as a listing, with the sense of each floating-point jump worked out. */
#pragma once

#include "base/base.h"

/* How ST0 compares with the other operand; a set of outcomes is a union of these bits. */
enum {
    OUTCOME_LESS = 1,
    OUTCOME_EQUAL = 2,
    OUTCOME_GREATER = 4,
    OUTCOME_UNORDERED = 8,
    OUTCOME_ANY = 15
};

/* Bytes to be disassembled. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    uint64_t address; /* of the first byte */
    bool wide; /* 64-bit code rather than 32-bit */
    bool fragment; /* it may begin in the middle of a comparison, with the status word in ax */
} MachineCode;

/* One instruction. */
typedef struct {
    uint64_t address;
    const char *bytes, *text;
    bool truncated; /* the bytes end before it does */
    bool conditional; /* it is a conditional jump */
    unsigned taken_when; /* a set of outcomes, if there is an explanation */
    const char *explanation; /* null unless it jumps on a floating-point comparison */
} Instruction;

/* The instructions that some bytes begin with. */
typedef struct {
    LIST(Instruction) instructions;
    size_t used; /* how many bytes they account for; the rest are no instruction */
} Listing;

/* Appends the bytes that hex text spells. Returns null, or what is wrong with the text. */
const char *bytes_from_hex(const char *text, Buffer *bytes);

/* Bytes as lower-case hex, with a blank between each two. */
const char *bytes_as_hex(const void *bytes, size_t size);

/* Disassembles as far as the bytes make sense. */
Listing disassemble(MachineCode code);

/* The names of the outcomes in a set, in the order of the enumeration. */
Strings outcome_names(unsigned outcomes);

/* One line for each instruction, with the sense of its jump below it. */
const char *instruction_text(const Instruction *instruction);

/* An array of all the instructions, and one of the conditional jumps among them. */
json_t *listing_json(const Listing *listing);
json_t *jumps_json(const Listing *listing);
