/* Generated from spec/compiler/index/25-facts.nw; edit that file, not this one. */
#include "index/facts.h"

typedef struct {
    Buffer bytes;
    bool unpacks;
    size_t used; /* while unpacking */
} Packing;

/* Returns where the data is: as given when packing, and otherwise in new memory. */
static void *move_bytes(Packing *packing, void *data, size_t size)
{
    if (size == 0)
        return NULL;
    if (!packing->unpacks) {
        buffer_add_bytes(&packing->bytes, data, size);
        return data;
    }
    packing->used += size;
    return memcpy(allocate(size), packing->bytes.data + packing->used - size, size);
}

static void move_text(Packing *packing, const char **text)
{
    const char *source = packing->unpacks ? packing->bytes.data + packing->used : *text;
    *text = move_bytes(packing, (char *)source, strlen(source) + 1);
}

#define MOVE_LIST(packing, list) \
    ((list).capacity = (list).count, \
        (list).at = move_bytes((packing), (list).at, (list).count * sizeof *(list).at))

/* Moves a list, and then loops over its elements. */
#define MOVE_EACH(item, packing, list) \
    MOVE_LIST(packing, list); \
    EACH (item, list)

static void move_snippets(Packing *packing, Snippets *snippets)
{
    MOVE_EACH(snippet, packing, *snippets)
    move_text(packing, &snippet->text);
}

static void move_function(Packing *packing, FunctionFacts *function)
{
    move_text(packing, &function->name.text);
    move_text(packing, &function->result_type);
    move_snippets(packing, &function->tags);
    move_snippets(packing, &function->comments);
    move_snippets(packing, &function->calls);
    move_snippets(packing, &function->writes);
    MOVE_LIST(packing, function->returns);
    MOVE_EACH(name, packing, function->locals)
    move_text(packing, name);
    MOVE_EACH(name, packing, function->results)
    move_text(packing, name);
    MOVE_EACH(branch, packing, function->branches)
    {
        move_text(packing, &branch->condition.text);
        move_snippets(packing, &branch->comments);
    }
    MOVE_EACH(statement, packing, function->statements)
    {
        move_text(packing, &statement->text);
        move_text(packing, &statement->shape);
    }
    MOVE_EACH(choice, packing, function->switches)
    {
        move_text(packing, &choice->type);
        MOVE_LIST(packing, choice->cases);
    }
}

static void move_record(Packing *packing, FactsRecord *record)
{
    *record = *(FactsRecord *)move_bytes(packing, record, sizeof *record);
    MOVE_EACH(input, packing, record->inputs)
    {
        move_text(packing, &input->path);
        move_text(packing, &input->digest);
        move_text(packing, &input->outline);
    }
    MOVE_EACH(function, packing, record->facts.functions)
    move_function(packing, function);
    MOVE_EACH(definition, packing, record->facts.definitions)
    {
        move_text(packing, &definition->name);
        move_text(packing, &definition->tokens.text);
    }
    MOVE_EACH(refusal, packing, record->facts.refusals)
    {
        move_text(packing, &refusal->rule);
        move_text(packing, &refusal->message.text);
    }
    move_snippets(packing, &record->facts.comments);
    move_snippets(packing, &record->facts.pragmas);
}

Buffer facts_pack(FactsRecord record)
{
    Packing packing = {0};
    move_record(&packing, &record);
    return packing.bytes;
}

FactsRecord facts_unpack(Buffer bytes)
{
    FactsRecord record = {0};
    move_record(&(Packing){.bytes = bytes, .unpacks = true}, &record);
    return record;
}
