/* Generated from spec/compiler/index/30-evidence.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* One `key: text` of a block, with its continuation lines joined on. */
typedef struct {
    const char *key, *text;
    Place place;
} Field;

typedef LIST(Field) Fields;

/* A block as it was typed, beside the struct that is to be made of it. */
typedef struct {
    EvidenceBlock *block;
    Fields fields;
} Record;

typedef LIST(Record) Records;

/* The blocks of one kind, which may use these keys. Each is entered in the model as a zeroed
   struct of `size` bytes that opens with its EvidenceBlock. */
Records evidence_collect(Model *model, const char *kind, const char *keys, size_t size);

/* All the fields with a key; and the field or text of a key that may be given once, or null. */
Fields record_fields(const Record *record, const char *key);
const Field *record_field(const Record *record, const char *key);
const char *record_text(const Record *record, const char *key);

/* The struct of the block with an id, and a field's `Name @address`. Null after an error message. */
void *evidence_require(const Model *model, const char *kind, const char *id, Place place);
Citation *evidence_citation(const Model *model, const Field *field);
