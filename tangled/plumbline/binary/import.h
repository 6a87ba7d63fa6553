/* Generated from spec/compiler/binary/50-import.nw; edit that file, not this one. */
/* Symbol exports of other tools, read into one list of functions. */
#pragma once

#include "base/base.h"

/* A function, or a boundary: the start of some data or the end of a section. */
typedef struct {
    const char *name;
    const char *space; /* the overlay or section that the address belongs to, or "" */
    uint64_t address, size; /* a size of zero is unknown */
    bool is_function, size_inferred;
    bool untyped; /* it is a function only for want of anything that says otherwise */
    Place place;
    Strings aliases, notes;
} ImportedSymbol;

typedef LIST(ImportedSymbol) ImportedSymbols;

/* Addresses from `start` up to, and without, `end`. */
typedef struct {
    uint64_t start, end;
} CodeRange;

typedef struct {
    const char *text;
    Place place;
} ExportLine;

/* Fill in `file`, `bases` and `code`, and leave the rest zero. */
typedef struct {
    const char *file;
    Strings bases; /* where relative addresses start: each ADDRESS or SEGMENT=ADDRESS */
    LIST(CodeRange) code; /* where the user says that the code lies; none if they did not */
    LIST(ExportLine) lines;
    const char *format; /* the name of the format that was recognised */
    bool relative; /* the format has addresses that `bases` can place */
    bool later_wins; /* a repeated address amends the earlier entry */
    ImportedSymbols symbols;
} Import;

/* Reads a file's text. Afterwards `symbols` holds its functions in order. False after a message. */
bool import_symbols(Import *import, const char *text);

/* The functions as a symbol table: tab-separated, header first. */
const char *import_table(const Import *import);

/* The readers. Each returns false, having added nothing, if the file is not in its format. */
bool import_linker_map(Import *import);
bool import_assignments(Import *import);
bool import_nm(Import *import);
bool import_delimited(Import *import);

/* Reads a field as a number in base 10 or 16, or reports an error that names `what` it is. */
bool import_field(Place place, const char *what, const char *text, unsigned base, uint64_t *value);

/* The start that the user gave for a segment. One given without a name is for the main one. */
bool import_base(const Import *import, const char *segment, bool is_main, uint64_t *start);
