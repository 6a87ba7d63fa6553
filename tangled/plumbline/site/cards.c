/* Generated from spec/compiler/site/48-cards.nw; edit that file, not this one. */
#include "site/html.h"

static void describe_names(Page *page, const char *list, Strings names)
{
    EACH (name, names)
        describe(page, list, "name=`%s`", *name);
}

static void describe_block(Page *page, const char *list, const EvidenceBlock *block, const char *says)
{
    describe(page, list, "name=%s url=%s says={%s}", block->id, url_of_place(page->site, block->place) + 1,
        says);
}

static void describe_claim(Page *page, const Claim *claim)
{
    const char *standing = standing_names[claim->standing];
    describe(page, NULL, "class=%s tag=%s statement={%s} measured_by={%s} settle={%s}",
        lower_case(standing), standing, claim->statement, claim->source, claim->settle);
    EACH (citation, claim->retail)
        describe(page, "cards.retail", "name=`%s`", (*citation)->text);
    EACH (pin, claim->byte_pins)
        describe_block(page, "cards.pins", &(*pin)->block, NULL);
    describe_names(page, "cards.tests", claim->tests);
    EACH (other, claim->rests_on)
        describe_block(page, "cards.rests_on", &(*other)->block, NULL);
    EACH (other, claim->refuted_by)
        describe_block(page, "cards.refuted_by", &(*other)->block, NULL);
    EACH (source, claim->sources)
        describe(page, "cards.sources", "name={%s} remark={%s} agrees=%s", source->name, source->remark,
            source->agrees ? "yes" : "");
    Map shown = {0};
    EACH (dependent, claim->dependents) {
        const Page *home = page_of(page->site, dependent->place.file);
        if (home && home != page && map_add(&shown, home->url, home))
            describe(page, "cards.dependents", "name=%s url=%s", home->row ? home->label : home->title,
                home->url + 1);
    }
}

static void describe_byte_pin(Page *page, const BytePin *pin)
{
    describe(page, NULL, "class=bytes tag=BYTES citation=`%s` cut={%s} quoted_by={%s}",
        citation_text(pin->symbol, pin->address, (LineNumbers){0}), pin->cut, pin->source);
    EACH (line, pin->listing.instructions)
        describe(page, "cards.listing", "address=%s bytes=%s text=%s explanation={%s}",
            address_text(line->address), line->bytes, line->text, line->explanation);
    if (!equal(pin->kind, "code"))
        describe(page, "cards.listing", "address=%s bytes=%s text=%s%s%s", address_text(pin->address),
            bytes_as_hex(pin->bytes.data, pin->bytes.size), pin->kind, " ", pin->value);
}

static void describe_guard(Page *page, const Guard *guard)
{
    describe(page, NULL, "is_guard=yes class=guard tag=NEVER statement={%s} why={%s}", guard->never,
        guard->why);
    EACH (name, guard->chunks) {
        add_record(page, "item", "cards.chunks", "");
        write_chunk_name(page, *name);
        describe_written(page, "name");
    }
    describe_names(page, "cards.functions", guard->functions);
    describe_names(page, "cards.rows", guard->rows);
    describe_names(page, "cards.rules", guard->rules);
}

static bool is_within(Place place, const Fence *fence)
{
    return place.line >= fence->line && place.line <= fence->last_line &&
        equal(place.file, fence->document->path);
}

static void describe_reasons(Page *page, const Fence *fence)
{
    EACH (aside, page->site->model->asides)
        if (is_within((*aside)->place, fence))
            describe(page, "cards.asides", "citation=`%s` reason={%s}",
                citation_text((*aside)->symbol, (*aside)->symbol->address, (*aside)->lines),
                (*aside)->reason);
    EACH (excuse, page->site->model->excuses)
        if (is_within((*excuse)->place, fence))
            describe(page, "cards.excuses", "subject=%s reason={%s}", (*excuse)->subject,
                (*excuse)->reason);
}

void describe_cards(Page *page)
{
    const Model *model = page->site->model;
    EACH (insert, page->inserts) {
        const Spot *spot = &page->spots[insert->line];
        if (!spot->fence || equal(spot->fence->kind, "figure"))
            continue;
        const char *kind = spot->fence->kind;
        const EvidenceBlock *block = map_get(&model->evidence, spot->block);
        describe(page, "cards", "number=%zu anchor=%s id=%s typed=%s is_summary=%s",
            (size_t)(insert - page->inserts.at), spot->block, block ? block->id : NULL, spot->fence->text,
            equal(kind, "summary") ? "yes" : "");
        if (equal(kind, "names"))
            describe_glossary(page);
        else if (block && equal(kind, "claim"))
            describe_claim(page, model_claim(model, block->id));
        else if (block && equal(kind, "bytes"))
            describe_byte_pin(page, model_byte_pin(model, block->id));
        else if (block)
            describe_guard(page, model_guard(model, block->id));
        else
            describe_reasons(page, spot->fence);
    }
}

void describe_all_evidence(Page *page)
{
    const Model *model = page->site->model;
    describe(page, NULL, "lists_evidence=yes");
    EACH (claim, model->claims) {
        describe_block(page, "claims", &(*claim)->block, (*claim)->statement);
        describe(page, NULL, "standing=%s", standing_names[(*claim)->standing]);
    }
    EACH (pin, model->byte_pins)
        describe_block(page, "pins", &(*pin)->block,
            citation_text((*pin)->symbol, (*pin)->address, (LineNumbers){0}));
    EACH (guard, model->guards)
        describe_block(page, "guards", &(*guard)->block, (*guard)->never);
}
