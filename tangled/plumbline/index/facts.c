/* Generated from spec/compiler/index/25-facts.nw; edit that file, not this one. */
#include "index/facts.h"

typedef struct {
    Buffer bytes;
    bool unpacks;
    size_t used; /* while unpacking */
} Packing;

/* Returns where the data is: as given when packing, and otherwise in new memory. */
static void *move_bytes(Packing *packing, const void *data, size_t size)
{
    if (!packing->unpacks) {
        buffer_add_bytes(&packing->bytes, data, size);
        return (void *)data;
    }
    packing->used += size;
    return memcpy(allocate(size), packing->bytes.data + packing->used - size, size);
}

static void *move_array(Packing *packing, void *at, size_t count, size_t size, size_t texts)
{
    char *elements = move_bytes(packing, at, count * size);
    for (size_t i = 0; i < count * texts; i++) {
        const char **text = (const char **)(elements + i / texts * size) + i % texts;
        const char *source = packing->unpacks ? packing->bytes.data + packing->used : *text;
        *text = move_bytes(packing, source, strlen(source) + 1);
    }
    return elements;
}

/* Moves a list whose elements each open with this many texts. */
#define MOVE_LIST(packing, list, texts) \
    ((list).capacity = (list).count, \
        (list).at = move_array((packing), (list).at, (list).count, sizeof *(list).at, (texts)))

static FileFacts *move_facts(Packing *packing, FileFacts *facts)
{
    facts = move_bytes(packing, facts, sizeof *facts);
    MOVE_LIST(packing, facts->functions, 2);
    MOVE_LIST(packing, facts->definitions, 2);
    MOVE_LIST(packing, facts->comments, 1);
    MOVE_LIST(packing, facts->pragmas, 1);
    MOVE_LIST(packing, facts->refusals, 2);
    MOVE_LIST(packing, facts->inputs, 3);
    EACH (function, facts->functions) {
        MOVE_LIST(packing, function->tags, 1);
        MOVE_LIST(packing, function->comments, 1);
        MOVE_LIST(packing, function->branches, 1);
        MOVE_LIST(packing, function->statements, 2);
        MOVE_LIST(packing, function->calls, 1);
        MOVE_LIST(packing, function->writes, 1);
        MOVE_LIST(packing, function->locals, 1);
        MOVE_LIST(packing, function->switches, 1);
        MOVE_LIST(packing, function->results, 1);
        MOVE_LIST(packing, function->returns, 0);
        EACH (branch, function->branches)
            MOVE_LIST(packing, branch->comments, 1);
    }
    return facts;
}

Buffer facts_pack(FileFacts *facts)
{
    Packing packing = {0};
    move_facts(&packing, facts);
    return packing.bytes;
}

FileFacts *facts_unpack(Buffer bytes)
{
    return move_facts(&(Packing){.bytes = bytes, .unpacks = true}, NULL);
}
