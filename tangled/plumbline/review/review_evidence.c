/* Generated from spec/compiler/review/40-review-evidence.nw; edit that file, not this one. */
#include "review/review_functions.h"

#include <string.h>

/* An item at a block of evidence, or where it was if it is gone. */
static Item evidence_item(ItemKind kind, const EvidenceBlock *block, bool is_gone)
{
    return (Item){.kind = kind, .place = block->place, .in_base = is_gone, .anchor = block->anchor};
}

static const char *show_claim(const Claim *claim)
{
    return claim ? format("%s: %s", standing_names[claim->standing], claim->statement) : NULL;
}

static void compare_claims(Review *review, const Claim *old, const Claim *new)
{
    if (new &&new->standing == old->standing)
        return;
    const Claim *latest = new ? new : old;
    Strings resting = {0};
    EACH (dependent, latest->dependents)
        PUSH(resting,
            format("%s %s (%s:%d)", dependent->kind, dependent->name, dependent->place.file,
                dependent->place.line));
    Item item = evidence_item(CLAIM_CHANGED, &latest->block, !new);
    item.retail = old->retail.count ? old->retail.at[0]->symbol : NULL;
    item.address = old->retail.count ? old->retail.at[0]->address : 0;
    item.message = format("The claim %s was %s and is now %s. Resting on it: %s.", old->block.id,
        standing_names[old->standing], new ? standing_names[new->standing] : "gone",
        resting.count ? join(resting, ", ") : "nothing");
    item.cited = latest->retail;
    item.before = show_claim(old);
    item.after = show_claim(new);
    review_add(review, item);
}

static const char *show_bytes(const BytePin *pin)
{
    return format("@%s %s%s%s", address_text(pin->address),
        bytes_as_hex(pin->bytes.data, pin->bytes.size),
        pin->taken_when.count ? "\ntaken when " : "", join(pin->taken_when, " "));
}

static void compare_byte_pins(Review *review, const BytePin *old, const BytePin *new)
{
    Item item = evidence_item(BYTES_CHANGED, new ? &new->block : &old->block, !new);
    item.retail = old->symbol;
    item.address = old->address;
    item.message = format("The byte pin %s %s.", old->block.id,
        new ? "quotes or proves something else" : "is gone");
    item.before = show_bytes(old);
    item.after = new ? show_bytes(new) : NULL;
    if (!equal(item.before, item.after))
        review_add(review, item);
}

static void compare_guards(Review *review, const Guard *old, const Guard *new)
{
    bool kept = new != NULL;
    EACH (rule, old->rules)
        kept = kept && strings_contain(new->rules, with_new_names(review, NULL, *rule));
    Item item = evidence_item(GUARD_REMOVED, new ? &new->block : &old->block, !new);
    item.message = format("The guard %s %s. Never: %s", old->block.id,
        new ? "has other rules" : "is gone", old->never);
    item.before = lines_or_null(old->rules);
    item.after = new ? lines_or_null(new->rules) : NULL;
    if (!kept)
        review_add(review, item);
}

typedef struct {
    Map functions, chunks, rows; /* sets of names */
} Touched;

static void touch_chunk(Map *touched, const Project *project, const char *name)
{
    const Chunk *chunk = name ? project_chunk(project, name) : NULL;
    if (!chunk || map_get(touched, name))
        return;
    map_put(touched, name, name);
    EACH (use, chunk->uses)
        touch_chunk(touched, project, (*use)->block->name);
}

static Touched find_touched(const Review *review)
{
    const Project *project = review->head.project;
    Touched touched = {0};
    EACH (item, review->items) {
        if (item->kind == LOCALS_RENAMED || item->kind == CITATION_REPOINTED ||
            item->kind == CITATION_RAISED || item->kind == CITATION_LOWERED)
            continue;
        const Document *document =
            item->place.file && !item->in_base ? project_document(project, item->place.file) : NULL;
        if (item->function)
            map_put(&touched.functions, item->function, item);
        if (!document || item->place.line < 1 || (size_t)item->place.line > document->lines.count)
            continue;
        const Block *block = document->lines.at[item->place.line - 1].block;
        touch_chunk(&touched.chunks, project, block ? block->name : NULL);
        EACH (row, project->rows)
            if (row->document == document) {
                map_put(&touched.rows, row->id, row);
                EACH (change, row->changes)
                    touch_chunk(&touched.chunks, project, change->chunk_name);
            }
    }
    return touched;
}

static void add_touched(Strings *found, Strings ties, const Map *touched)
{
    EACH (tie, ties)
        if (map_get(touched, *tie))
            PUSH(*found, *tie);
}

static void review_touched_guards(Review *review)
{
    const Touched touched = find_touched(review);
    EACH (guard, review->head.model->guards) {
        Strings ties = {0};
        add_touched(&ties, (*guard)->functions, &touched.functions);
        add_touched(&ties, (*guard)->chunks, &touched.chunks);
        add_touched(&ties, (*guard)->rows, &touched.rows);
        Item item = evidence_item(GUARD_TOUCHED, &(*guard)->block, false);
        const char *never = (*guard)->never, *stop = strstr(never, ". ");
        item.message =
            format("The guard %s watches '%s'. Never: %s", (*guard)->block.id, join(ties, "', '"),
                stop ? copy_text(never, (size_t)(stop + 1 - never)) : never);
        if (ties.count)
            review_add(review, item);
    }
}

void review_evidence(Review *review)
{
    const Model *base = review->base.model, *head = review->head.model;
    review_touched_guards(review);
    EACH (old, base->guards)
        compare_guards(review, *old, model_guard(head, (*old)->block.id));
    EACH (old, base->claims)
        compare_claims(review, *old, model_claim(head, (*old)->block.id));
    EACH (old, base->byte_pins)
        compare_byte_pins(review, *old, model_byte_pin(head, (*old)->block.id));
}
