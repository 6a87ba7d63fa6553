/* Generated from spec/compiler/review/47-review-evidence.nw; edit that file, not this one. */
#include "review/review.h"

/* An item at a block of evidence, or where it was if it is gone. */
static Item evidence_item(ItemKind kind, const json_t *old, const json_t *new)
{
    const json_t *block = new ? new : old;
    return (Item){.kind = kind,
        .place = tree_place(block),
        .in_base = !new,
        .anchor = tree_text(block, "anchor")};
}

static const char *show_claim(const json_t *claim)
{
    return claim ? format("%s: %s", tree_text(claim, "standing"), tree_text(claim, "statement"))
                 : NULL;
}

static void review_claims(Review *review)
{
    TREE_EACH (old, old_list(review, "claims")) {
        const json_t *new = tree_find(new_list(review, "claims"), "id", tree_text(old, "id"));
        if (tree_is(new, "standing", tree_text(old, "standing")))
            continue;
        Strings resting = {0};
        TREE_EACH (dependent, json_object_get(new ? new : old, "dependents"))
            PUSH(resting,
                format("%s %s (%s:%u)", tree_text(dependent, "kind"), tree_text(dependent, "name"),
                    tree_text(dependent, "file"), tree_number(dependent, "line")));
        const json_t *cited = json_array_get(json_object_get(old, "retail"), 0);
        Item item = evidence_item(CLAIM_CHANGED, old, new);
        item.retail = tree_text(cited, "function");
        item.address = tree_text(cited, "address");
        item.message =
            format("The claim %s was %s and is now %s. Resting on it: %s.", tree_text(old, "id"),
                tree_text(old, "standing"), new ? tree_text(new, "standing") : "gone",
                resting.count ? join(resting, ", ") : "nothing");
        item.before = show_claim(old);
        item.after = show_claim(new);
        review_add(review, item);
    }
}

static const char *show_bytes(const json_t *pin)
{
    const Strings sense = tree_texts(json_object_get(pin, "taken_when"), NULL);
    return pin ? format("@%s %s%s%s", tree_text(pin, "address"), tree_text(pin, "bytes"),
                     sense.count ? "\ntaken when " : "", join(sense, " "))
               : NULL;
}

static void review_bytes(Review *review)
{
    TREE_EACH (old, old_list(review, "pins")) {
        const json_t *new = tree_find(new_list(review, "pins"), "id", tree_text(old, "id"));
        Item item = evidence_item(BYTES_CHANGED, old, new);
        item.retail = tree_text(old, "function");
        item.address = tree_text(old, "address");
        item.message = format("The byte pin %s %s.", tree_text(old, "id"),
            new ? "quotes or proves something else" : "is gone");
        item.before = show_bytes(old);
        item.after = show_bytes(new);
        if (!equal(item.before, item.after))
            review_add(review, item);
    }
}

static void touch_chunk(Map *touched, const Project *project, const char *name)
{
    const Chunk *chunk = name ? project_chunk(project, name) : NULL;
    if (!chunk || map_get(touched, format("chunks %s", name)))
        return;
    map_put(touched, format("chunks %s", name), name);
    EACH (use, chunk->uses)
        touch_chunk(touched, project, (*use)->block->name);
}

static void touch_row(Map *touched, const Project *project, const Document *document)
{
    EACH (row, project->rows)
        if (row->document == document) {
            map_put(touched, format("rows %s", row->id), row->id);
            EACH (change, row->changes)
                touch_chunk(touched, project, change->chunk_name);
        }
}

/* A set of texts such as "chunks NAME", "functions NAME" and "rows ID". */
static Map find_touched(const Review *review)
{
    const Project *project = review->head.project;
    Map touched = {0};
    EACH (item, review->items) {
        const Document *document =
            item->place.file && !item->in_base ? project_document(project, item->place.file) : NULL;
        if (item->function)
            map_put(&touched, format("functions %s", item->function), item->function);
        if (!document || item->place.line < 1 || (size_t)item->place.line > document->lines.count)
            continue;
        const Block *block = document->lines.at[item->place.line - 1].block;
        touch_chunk(&touched, project, block ? block->name : NULL);
        touch_row(&touched, project, document);
    }
    return touched;
}

static void compare_guards(Review *review, const json_t *old, const json_t *new)
{
    const Strings before = tree_texts(json_object_get(old, "rules"), NULL);
    const Strings after = tree_texts(json_object_get(new, "rules"), NULL);
    bool kept = new != NULL;
    EACH (rule, before)
        kept = kept && strings_contain(after, with_new_names(review, *rule));
    Item item = evidence_item(GUARD_REMOVED, old, new);
    item.message = format("The guard %s %s. Never: %s", tree_text(old, "id"),
        new ? "has other rules" : "is gone", tree_text(old, "never"));
    item.before = before.count ? join(before, "\n") : NULL;
    item.after = after.count ? join(after, "\n") : NULL;
    if (!kept)
        review_add(review, item);
}

static void review_guards(Review *review)
{
    const Map touched = find_touched(review);
    const Strings lists = STRINGS("functions", "chunks", "rows");
    TREE_EACH (guard, new_list(review, "guards")) {
        Strings ties = {0};
        EACH (list, lists)
            TREE_EACH (name, json_object_get(guard, *list))
                if (map_get(&touched, format("%s %s", *list, json_string_value(name))))
                    PUSH(ties, json_string_value(name));
        Item item = evidence_item(GUARD_TOUCHED, NULL, guard);
        item.message =
            format("The guard %s watches '%s'. Never: %s Why: %s", tree_text(guard, "id"),
                join(ties, "', '"), tree_text(guard, "never"), tree_text(guard, "why"));
        if (ties.count)
            review_add(review, item);
    }
    TREE_EACH (old, old_list(review, "guards"))
        compare_guards(review, old,
            tree_find(new_list(review, "guards"), "id", tree_text(old, "id")));
}

void review_evidence(Review *review)
{
    review_guards(review);
    review_claims(review);
    review_bytes(review);
}
