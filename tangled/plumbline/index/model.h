/* Generated from spec/compiler/index/10-model.nw; edit that file, not this one. */
/* What a specification says, as structs linked both ways. */
#pragma once

#include "index/listing.h"
#include "index/reference.h"
#include "tangle/tangle.h"

typedef struct Symbol Symbol;
typedef struct Citation Citation;
typedef struct Function Function;
typedef struct Branch Branch;
typedef struct Claim Claim;
typedef struct BytePin BytePin;
typedef struct Guard Guard;

typedef LIST(const Symbol *) SymbolList;
typedef LIST(Citation *) Citations;
typedef LIST(Function *) Functions;
typedef LIST(Branch *) Branches;
typedef LIST(Claim *) Claims;
typedef LIST(Guard *) Guards;

typedef enum {
    ACCOUNT_OPEN,
    ACCOUNT_CITED,
    ACCOUNT_ASIDE,
    ACCOUNT_COUNT
} Account;

/* One entry of an `aside` block. Without lines it sets the whole function aside. */
typedef struct {
    const Symbol *symbol;
    LineNumbers lines;
    const char *reason;
    Place place;
} Aside;

/* A place where the decompile decides. */
typedef struct {
    unsigned first_line, last_line;
    const char *kind; /* as the table spells it: if, loop, case or ternary */
    Account account;
    Branches branches; /* those that cite it */
    Citations citations; /* theirs, and those on plain statements */
    const Aside *aside; /* or null */
} Decision;

/* Where the same function lies in another build of the original. */
typedef struct {
    const char *build;
    uint64_t address;
} OtherAddress;

/* A function or a datum of the original. Texts that the table lacks are "", and numbers 0. */
struct Symbol {
    uint64_t address, size;
    const char *name, *module, *scope, *note;
    Strings aliases; /* other names that the table gives to the same address */
    bool is_function;
    bool required; /* it is in a scope that must be accounted for */
    unsigned first_line, last_line; /* in the decompile */
    unsigned module_line; /* the line of the module's own file that first_line is */
    LIST(OtherAddress) other_addresses;
    LIST(Decision) decisions;
    Place place; /* its row of the table */

    Account account;
    Functions functions; /* those of ours that name it in a tag */
    const Function *entry; /* the one that is entered exactly when it is, or null */
    const Aside *aside; /* or null */
    RowSet rows; /* those whose front matter cites it */
    SymbolList callees, callers; /* empty until symbols_read_calls */
};

/* Both tables of a project. */
typedef struct {
    LIST(Symbol) list; /* in order of address */
    bool has_decisions; /* there is a table of decisions */
    bool broken; /* a table had faults, which have been reported */
} Symbols;

/* From best to worst. */
typedef enum {
    GRADE_BYTES,
    GRADE_INSTRUCTION,
    GRADE_DECISION,
    GRADE_LINE,
    GRADE_FUNCTION,
    GRADE_ROW,
    GRADE_HOST,
    GRADE_UNCITED,
    GRADE_COUNT
} Grade;

struct Citation {
    const char *text; /* in code, `@0x00401000 L12` or a row's id; elsewhere as it was typed */
    Place place;
    const Symbol *symbol; /* null when it cites a row */
    uint64_t address;
    LineNumbers lines;
    const Row *row; /* or null */

    Grade grade; /* this and the rest are for citations in code */
    bool operand; /* it speaks for part of its branch's condition */
    const Function *function;
    const Branch *branch; /* null on a plain statement */
    Claims claims; /* those that cite one of its lines, or its very instruction */
};

typedef enum {
    BRANCH_IF,
    BRANCH_LOOP,
    BRANCH_CASE,
    BRANCH_TERNARY,
    BRANCH_KINDS
} BranchKind;

/* From worst to best. A branch that cites no line has none. */
typedef enum {
    TESTIMONY_NONE,
    TESTIMONY_UNMATCHED,
    TESTIMONY_UNREACHED,
    TESTIMONY_HALF,
    TESTIMONY_WITNESSED,
    TESTIMONY_COUNT
} Testimony;

typedef struct {
    Testimony testimony;
    const char *stage; /* of counting, in which it was reached */
} Verdict;

/* One entry of an `unmatched` block. */
typedef struct {
    const char *subject, *reason;
    Branches branches;
    Place place;
} Excuse;

/* A field or a constant of ours, and its name in the original. */
typedef struct {
    const char *ours, *theirs;
    const char *remark; /* or null */
    Place place;
} RetailName;

struct Branch {
    size_t number;
    const char *id;
    BranchKind kind;
    const char *condition; /* its tokens, spaced in one fixed way; "" for `for (;;)` */
    unsigned outcomes; /* 2, or 1 if the condition is a constant */
    const Function *function;
    Place place;
    const char *chunk; /* the name of the chunk that holds it, or null */
    unsigned source_line; /* in the function's generated file */
    Grade grade; /* the best of its own citations' */
    Citations citations; /* its own, then its operands' */
    const struct BranchFacts *facts; /* its bounds in the generated file */
    Verdict verdict; /* as recorded */
    const Excuse *excuse; /* or null */
};

/* A `retail:` tag. */
typedef struct {
    const Function *function;
    const Symbol *symbol;
    bool entry; /* the function is the symbol's entry, by its tag's word or for want of another */
    Place place;
} Tag;

typedef struct {
    const char *text;
    const char *shape; /* the text without its branches' conditions */
    Branches branches;
    Place place;
} Statement;

/* A function's first call of another, or its first write of a `Type.field`. */
typedef struct {
    const char *name;
    Place place;
    Function *callee; /* the gated function that a call means, or null */
} NameUse;

typedef LIST(NameUse) NameUses;

struct Function {
    const char *name;
    Place place;
    const char *chunk; /* the chunk that holds its name, or null */
    Strings chunks; /* all that it is made of */
    const Output *source; /* its generated file */
    unsigned source_line;
    LIST(Tag) tags;
    const char *host; /* the reason why it can change no result, or null */
    RowSet rows; /* those that it is tagged with */
    LIST(Statement) statements; /* the signature is the first */
    Branches branches;
    Citations citations; /* on its plain statements */
    NameUses calls, writes;
    Functions callers;
    Guards guards; /* those tied to it */
    const struct FunctionFacts *facts; /* its bounds in the generated file */
};

typedef enum {
    DEFINES_FUNCTION,
    DEFINES_TYPE,
    DEFINES_MACRO,
    DEFINES_ENUMERATOR,
    DEFINES_CONSTANT,
    DEFINITION_KINDS
} DefinitionKind;

typedef struct {
    const char *name;
    DefinitionKind kind;
    const char *text; /* its tokens; null for a function */
    Place place;
    const char *chunk;
} Definition;

typedef struct {
    const char *id;
    const char *anchor; /* claim-ID, bytes-ID or guard-ID */
    Place place;
} EvidenceBlock;

/* A later standing overrules an earlier one, where a row rests on both. */
typedef enum {
    STANDING_NONE,
    STANDING_INFERENCE,
    STANDING_FACT,
    STANDING_OBSERVED, /* a fact that was measured in the original program itself */
    STANDING_REFUTED
} Standing;

/* A port or a paper that agrees with a claim, or does not. */
typedef struct {
    const char *name, *remark; /* the remark may be null */
    bool agrees;
} ClaimSource;

/* Something that rests on a claim. */
typedef struct {
    const char *kind; /* claim, document or row */
    const char *name; /* its id or its path */
    Place place;
} Dependent;

struct Claim {
    EvidenceBlock block;
    Standing standing;
    const char *statement;
    const char *settle, *source; /* each may be null */
    Citations retail;
    LIST(const BytePin *) byte_pins;
    Strings tests; /* names of tests, or paths of suites */
    LIST(ClaimSource) sources;
    Claims refuted_by, rests_on;
    LIST(Dependent) dependents;
};

struct BytePin {
    EvidenceBlock block;
    const char *kind; /* code, float or double */
    const Symbol *symbol; /* the function that holds its code; null for a constant */
    uint64_t address;
    Buffer bytes; /* empty if the block has a fault */
    const char *value, *cut, *source; /* each may be null */
    Strings taken_when; /* as stated of its first floating-point jump */
    Listing listing;
};

struct Guard {
    EvidenceBlock block;
    const char *never, *why;
    Strings chunks, functions, rows; /* the names that it is tied to */
    Strings rules; /* it is enforced if it has any */
};

typedef struct {
    const Row *row;
    Citations retail; /* the valid citations of its front matter */
    Functions functions; /* those that it changes, or in which it is cited */
    Claims claims; /* those that it rests on */
    Standing own; /* as a plain reading or an inference, apart from those claims */
    Standing standing;
    Guards guards; /* those tied to it */
} RowLinks;

/* Functions and decisions in scope, counted by their accounts. */
typedef struct {
    const char *scope; /* null for all scopes together */
    unsigned functions[ACCOUNT_COUNT], decisions[ACCOUNT_COUNT];
} ScopeTotals;

typedef struct {
    unsigned grades[GRADE_COUNT]; /* of the branches */
    ScopeTotals all;
    LIST(ScopeTotals) scopes;
    unsigned lines, lines_on_decisions; /* of the decompile, as often as they are cited */
} Totals;

typedef struct {
    const Project *project;
    const Tangle *tangle;
    bool complete; /* false if a table was unreadable or some C did not compile */
    Symbols symbols;
    Functions functions;
    Branches branches; /* by number */
    LIST(Definition) definitions;
    NameUses pragmas; /* each with its tokens for a name */
    LIST(const Aside *) asides;
    bool is_witnessed; /* the settings name a record of verdicts */
    LIST(const Excuse *) excuses;
    LIST(RetailName) names;
    Claims claims;
    LIST(BytePin *) byte_pins;
    Guards guards;
    LIST(RowLinks) rows; /* in the order of project->rows */
    Totals totals;
    Map functions_by_name, branches_by_id; /* the first gives the last of that name */
    Map evidence; /* from an anchor to its EvidenceBlock */
} Model;

/* The spellings in JSON, reports and pages. STANDING_NONE has none. */
extern const char *const account_names[ACCOUNT_COUNT], *const grade_names[GRADE_COUNT];
extern const char *const branch_kind_names[BRANCH_KINDS], *const standing_names[];
extern const char *const definition_kind_names[DEFINITION_KINDS],
    *const testimony_names[TESTIMONY_COUNT];

/* The symbol that starts at an address, that holds an address, and that holds a decompile line. */
Symbol *symbol_at(const Symbols *symbols, uint64_t address);
Symbol *symbol_containing(const Symbols *symbols, uint64_t address);
Symbol *symbol_of_line(const Symbols *symbols, unsigned line);
bool symbol_is_named(const Symbol *symbol, const char *name);
bool symbol_has_line(const Symbol *symbol, unsigned line);

/* The decision that a line belongs to. Where decisions nest, one of the given kind (which may be
   null) is preferred, and then the narrowest. */
Decision *symbol_decision(const Symbol *symbol, unsigned line, const char *kind);

Function *model_function(const Model *model, const char *name);
const Branch *model_branch(const Model *model, const char *id);
RowLinks *model_row(const Model *model, const Row *row);
Claim *model_claim(const Model *model, const char *id);
const BytePin *model_byte_pin(const Model *model, const char *id);
const Guard *model_guard(const Model *model, const char *id);
Guards model_guards_of_chunk(const Model *model, const char *chunk);

/* The function that a line of a chunk is tangled into. */
Function *model_function_at(const Model *model, const Line *line);

/* Every citation of an address other than a function's entry: in code, claims and rows. */
Citations model_cited_instructions(const Model *model);

/* A branch as a reader knows it: `if (a < b)`, `while (true)`, `case 3` or `a < b ?`. */
const char *branch_label(const Branch *branch);

/* The tag by which a function names a symbol, and the names of some functions. */
Tag *function_tag(const Function *function, const Symbol *symbol);
Strings function_names(Functions functions);

/* For the readers: a citation of what a reference gives. */
Citation *citation_new(const char *text, Place place, const Symbol *symbol, const Reference *cited);

/* Whether this is a fact, read or observed. */
static inline bool is_fact(Standing standing)
{
    return standing == STANDING_FACT || standing == STANDING_OBSERVED;
}

/* The first line that a citation gives, or 0; the citation may be null. */
unsigned citation_line(const Citation *citation);

/* The sum of counts by account. */
unsigned accounts_total(const unsigned counts[ACCOUNT_COUNT]);
