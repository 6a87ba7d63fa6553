/* Generated from spec/compiler/index/62-evidence.nw; edit that file, not this one. */
/* What the readers of the three kinds of evidence share. */
#pragma once

#include "base/tree.h"
#include "index/citation.h"
#include "index/evidence.h"

/* One `key: text` of a block, with its continuation lines joined on. */
typedef struct {
    const char *key, *text;
    Place place;
} Field;

typedef LIST(Field) Fields;

/* A fenced block. */
typedef struct {
    const char *kind, *id;
    Place place;
    Fields fields;
    json_t *json; /* its entry in the index */
} Record;

typedef LIST(Record) Records;

/* A project's evidence while it is being read. */
typedef struct {
    const Project *project;
    const Symbols *symbols;
    Records claims, pins, guards;
    Map by_anchor; /* from "claim-ID", "bytes-ID" or "guard-ID" to the block's JSON */
} Evidence;

/* The value of a key that may be given once; null if it is absent. */
const Field *record_field(const Record *record, const char *key);
const char *record_text(const Record *record, const char *key);

/* All the fields with a key, in order. */
Fields record_fields(const Record *record, const char *key);

/* The symbol that a field's `Name @address` lies in, or null after an error message. */
const Symbol *resolve_reference(const Symbols *symbols, const Field *field, Reference *reference);

/* The JSON of the block of a kind with an id. If there is none: null, and an error at `place`. */
json_t *find_record(const Evidence *evidence, const char *kind, const char *id, Place place);

/* Each fills in the JSON of its kind of block. */
void read_pins(const Evidence *evidence);
void read_guards(const Evidence *evidence);
void read_claims(const Evidence *evidence);

/* Follows the links in prose, and gives what each row rests on. */
void read_evidence_links(const Evidence *evidence);
json_t *read_row_evidence(const Evidence *evidence);

/* Notes that something rests on a claim, which is an error if the claim is refuted. */
void rest_on_claim(json_t *claim, const char *kind, const char *name, Place place);

/* An address that some citation gives, other than a function's entry. */
typedef struct {
    uint64_t address;
    Place place;
} CitedAddress;

typedef LIST(CitedAddress) CitedAddresses;

/* Every such address in the code, the rows and the claims. */
CitedAddresses cited_instructions(const Project *project, const json_t *index);

void check_pinned_boundaries(const Project *project, const json_t *index);
void enforce_guards(const json_t *index);
