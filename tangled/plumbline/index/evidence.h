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

/* Fills in the byte pins of a model that has its symbols. Faults are reported. */
void byte_pins_read(Model *model);

/* The instruction of a byte pin that holds an address, and that pin; or null. */
const Instruction *pinned_instruction(const Model *model, uint64_t address, const BytePin **pin);

typedef struct {
    bool only; /* the subjects alone may do it; otherwise they may not */
    Strings subjects, objects;
    bool writes, reaches; /* with neither, the verb is `call` */
} GuardRule;

/* False if the text is no rule. */
bool guard_rule_parse(const char *text, GuardRule *rule);

/* Fills in the guards of a model. Faults are reported. */
void guards_read(Model *model);

/* Fills in the claims of a model that has its byte pins and guards, and follows the links to
   evidence in prose. Faults are reported. */
void claims_read(Model *model);

/* Notes that something rests on a claim, which is an error if the claim is refuted. */
void rest_on_claim(Claim *claim, Dependent dependent);

/* Fills in a row's citations, claims and standing, once the model has its claims. */
void row_evidence_read(const Model *model, RowLinks *links);

/* False, after an error message, unless the row rests on a fact and on nothing refuted. */
bool evidence_permits_retiring(const Model *model, const Row *row);
