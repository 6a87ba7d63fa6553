/* Generated from spec/compiler/review/40-review-evidence.nw; edit that file, not this one. */
#include "review/review.h"

/* An item at a block of evidence, or where it was if it is gone. */
static Item evidence_item(const EvidenceBlock *block, bool is_gone)
{
    return (Item){.place = block->place, .in_base = is_gone, .anchor = block->anchor};
}

static void compare_claims(Review *review, const Claim *old, const Claim *new)
{
    const char *was = standing_names[old->standing], *is = new ? standing_names[new->standing] : "gone";
    if (equal(was, is))
        return;
    const Claim *latest = new ? new : old;
    Strings resting = {0};
    EACH (each, latest->dependents)
        PUSH(resting, format("%s %s (%s:%d)", each->kind, each->name, each->place.file, each->place.line));
    Item item = evidence_item(&latest->block, !new);
    item.retail = old->retail.count ? old->retail.at[0]->symbol : NULL;
    item.address = old->retail.count ? old->retail.at[0]->address : 0;
    item.cited = latest->retail;
    review_add(review, "claim-changed", item, format("%s: %s", was, old->statement),
        new ? format("%s: %s", is, new->statement) : NULL,
        "The claim %s was %s and is now %s. Resting on it: %s.", old->block.id, was, is,
        resting.count ? join(resting, ", ") : "nothing");
}

static const char *show_bytes(const BytePin *pin)
{
    return format("@%s %s%s%s", address_text(pin->address),
        bytes_as_hex(pin->bytes.data, pin->bytes.size),
        pin->taken_when.count ? "\ntaken when " : "", join(pin->taken_when, " "));
}

static void compare_byte_pins(Review *review, const BytePin *old, const BytePin *new)
{
    const char *before = show_bytes(old), *after = new ? show_bytes(new) : NULL;
    Item item = evidence_item(new ? &new->block : &old->block, !new);
    item.retail = old->symbol;
    item.address = old->address;
    if (!equal(before, after))
        review_add(review, "bytes-changed", item, before, after, "The byte pin %s %s.", old->block.id,
            new ? "quotes or proves something else" : "is gone");
}

static void compare_guards(Review *review, const Guard *old, const Guard *new)
{
    bool kept = new != NULL;
    EACH (rule, old->rules)
        kept = kept && strings_contain(new->rules, with_new_names(review, NULL, *rule));
    if (!kept)
        review_add(review, "guard-removed", evidence_item(new ? &new->block : &old->block, !new),
            lines_or_null(old->rules), new ? lines_or_null(new->rules) : NULL,
            "The guard %s %s. Never: %s", old->block.id, new ? "has other rules" : "is gone", old->never);
}

typedef struct {
    Map functions, chunks, rows; /* sets of names */
} Touched;

static void touch_chunk(Map *touched, const Project *project, const char *name)
{
    const Chunk *chunk = name ? project_chunk(project, name) : NULL;
    if (chunk && map_add(touched, name, name))
        EACH (use, chunk->uses)
            touch_chunk(touched, project, (*use)->block->name);
}

static Touched find_touched(const Review *review)
{
    const Project *project = review->head.project;
    const Strings harmless =
        STRINGS("locals-renamed", "citation-repointed", "citation-raised", "citation-lowered");
    Touched touched = {0};
    EACH (item, review->items) {
        if (strings_contain(harmless, item->kind->name))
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
        if (ties.count)
            review_add(review, "guard-touched", evidence_item(&(*guard)->block, false), NULL, NULL,
                "The guard %s watches '%s'. Never: %s", (*guard)->block.id, join(ties, "', '"),
                regex_replace((*guard)->never, "(?s)\\. .*", "."));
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
