/* Generated from spec/compiler/binary/20-executable.nw; edit that file, not this one. */
/* A PE executable for x86, as far as needed to find the bytes at an address. */
#pragma once

#include "base/base.h"

/* The part of a section that the file fills. */
typedef struct {
    uint64_t address;
    const uint8_t *bytes;
    size_t size;
} Section;

typedef struct {
    bool wide; /* it is 64-bit */
    LIST(Section) sections;
} Executable;

/* Reads the headers. Returns null, or what is wrong with the file. The bytes are not copied. */
const char *executable_parse(const void *bytes, size_t size, Executable *executable);

/* The bytes at an address, or null unless one section holds all of them. */
const uint8_t *executable_bytes(const Executable *executable, uint64_t address, uint64_t size);
