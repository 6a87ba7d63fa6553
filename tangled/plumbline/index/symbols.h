/* Generated from spec/compiler/index/31-tables.nw; edit that file, not this one. */
#pragma once

#include "tangle/project.h"

/* A place where the decompile decides. */
typedef struct {
    unsigned first_line, last_line;
    const char *kind; /* if, loop, case or ternary */
} Decision;

/* A function or a datum of the original. Texts that the table lacks are "". */
typedef struct {
    uint64_t address, size; /* a size of 0 is unknown */
    const char *name, *module, *scope, *note;
    Strings aliases; /* other names that the table gives to the same address */
    bool is_function;
    unsigned first_line, last_line; /* in the decompile; 0 if unknown */
    json_t *other_addresses; /* from a build's name to the address there */
    LIST(Decision) decisions;
    Place place; /* its row */
} Symbol;

/* Both tables of a project. */
typedef struct {
    LIST(Symbol) list; /* in order of address */
    Map by_name; /* from each name to the first Symbol that bears it */
    bool has_decisions; /* there is a table of decisions */
    bool broken; /* a table had faults, which have been reported */
} Symbols;

/* Reads the tables that the settings name. Never null. */
const Symbols *symbols_load(const Project *project);

/* The same from text; the decisions may be null. */
const Symbols *symbols_parse(const char *symbols, const char *symbols_file, const char *decisions,
    const char *decisions_file);

/* The symbol that starts at an address, and the one that holds it; or null. */
const Symbol *symbol_at(const Symbols *symbols, uint64_t address);
const Symbol *symbol_containing(const Symbols *symbols, uint64_t address);

/* Whether a symbol goes by this name, and whether its lines in the decompile include this one. */
bool symbol_is_named(const Symbol *symbol, const char *name);
bool symbol_has_line(const Symbol *symbol, unsigned line);

/* The decision that a line belongs to, or null. Where decisions nest, one of the given kind
   (which may be null) is preferred, and then the narrowest. */
const Decision *symbol_decision(const Symbol *symbol, unsigned line, const char *kind);
