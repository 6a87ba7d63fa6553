/* Generated from spec/compiler/site/48-cards.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/html.h"

static void open_card(Page *page, const char *class, const char *label, const EvidenceBlock *block)
{
    html(page, "<aside class=\"card %s\" id=\"%s\"><header>", class, block->anchor);
    html(page, "<span class=\"tag %s\">%s</span><a href=\"#%s\">%s</a>", class, label, block->anchor,
        block->id);
}

static void write_names(Page *page, const char *label, Strings names, void write(Page *, const char *))
{
    EACH (name, names) {
        open_item(page, label, name == names.at);
        write(page, *name);
    }
}

static void write_evidence_item(Page *page, const char *label, bool first, const EvidenceBlock *block)
{
    open_item(page, label, first);
    html(page, "<a href=\"%s\">%s</a>", url_of_place(page->site, block->place), block->id);
}

static void write_claim(Page *page, const Claim *claim)
{
    open_card(page, lower_case(standing_names[claim->standing]), standing_names[claim->standing],
        &claim->block);
    html(page, "</header><p class=\"statement\">{%s}</p><dl class=\"facts\">", claim->statement);
    EACH (citation, claim->retail)
        html(page, "<dt>%s</dt><dd>`%s`", citation == claim->retail.at ? "Retail" : "", (*citation)->text);
    EACH (pin, claim->byte_pins)
        write_evidence_item(page, "Bytes", pin == claim->byte_pins.at, &(*pin)->block);
    write_names(page, "Tested by", claim->tests, write_name);
    EACH (other, claim->rests_on)
        write_evidence_item(page, "Rests on", other == claim->rests_on.at, &(*other)->block);
    EACH (other, claim->refuted_by)
        write_evidence_item(page, "Refuted by", other == claim->refuted_by.at, &(*other)->block);
    write_fact(page, "Measured by", claim->source);
    write_fact(page, "To settle it", claim->settle);
    EACH (source, claim->sources)
        write_fact(page, source->agrees ? "Agrees" : "Disagrees",
            source->remark ? format("%s: %s", source->name, source->remark) : source->name);
    Map shown = {0};
    EACH (dependent, claim->dependents) {
        const Page *home = page_of(page->site, dependent->place.file);
        if (!home || home == page || !map_add(&shown, home->url, home))
            continue;
        open_item(page, "Relied on by", shown.entries.count == 1);
        html(page, "<a href=\"%s\">%s</a>", home->url, home->row ? home->label : home->title);
    }
    html(page, "</dl></aside>\n");
}

const char *byte_pin_text(const BytePin *pin)
{
    return trim(format("%s @%s", pin->symbol ? pin->symbol->name : "", address_text(pin->address)));
}

static void write_byte_pin(Page *page, const BytePin *pin)
{
    open_card(page, "bytes", "BYTES", &pin->block);
    html(page, "`%s`</header>", byte_pin_text(pin));
    html(page, "<div class=\"scroll\" tabindex=\"0\"><table class=\"listing\">");
    EACH (instruction, pin->listing.instructions)
        html(page, "<tr><td>%s</td><td>%s</td><td>%s</td></tr>", address_text(instruction->address),
            instruction->bytes, instruction->text);
    if (!equal(pin->kind, "code"))
        html(page, "<tr><td>%s</td><td>%s</td><td>%s %s</td></tr>", address_text(pin->address),
            bytes_as_hex(pin->bytes.data, pin->bytes.size), pin->kind, pin->value);
    html(page, "</table></div><dl class=\"facts\">");
    EACH (instruction, pin->listing.instructions)
        write_fact(page, instruction->text, instruction->explanation);
    write_fact(page, "Cut short", pin->cut);
    write_fact(page, "Quoted by", pin->source);
    html(page, "</dl></aside>\n");
}

static void write_guard(Page *page, const Guard *guard)
{
    open_card(page, "guard", "NEVER", &guard->block);
    html(page, "</header><p class=\"statement\">{%s}</p><dl class=\"facts\">", guard->never);
    write_fact(page, "Why", guard->why);
    write_names(page, "Chunks", guard->chunks, write_chunk_name);
    write_names(page, "Functions", guard->functions, write_name);
    write_names(page, "Rows", guard->rows, write_name);
    write_names(page, "Rule", guard->rules, write_name);
    write_fact(page, "Kept by",
        guard->rules.count ? "the build, which fails if the rule is broken" : "review");
    html(page, "</dl></aside>\n");
}

static bool is_within(Place place, const Fence *fence)
{
    return place.line >= fence->line && place.line <= fence->last_line &&
        equal(place.file, fence->document->path);
}

static bool write_asides(Page *page, const Fence *fence, const char *id)
{
    LIST(const Aside *) asides = {0};
    EACH (aside, page->site->model->asides)
        if (is_within((*aside)->place, fence))
            PUSH(asides, *aside);
    if (asides.count == 0)
        return false;
    html(page, "<aside class=\"card\" id=\"%s\"><details%s>", id, asides.count <= 4 ? " open" : "");
    html(page, "<summary>Set aside: %zu piece%s of retail, with the reason</summary><ul>", asides.count,
        plural(asides.count));
    EACH (aside, asides)
        html(page, "<li>`%s`<br>{%s}",
            citation_text((*aside)->symbol, (*aside)->symbol->address, (*aside)->lines), (*aside)->reason);
    html(page, "</ul></details></aside>\n");
    return true;
}

static bool write_excuses(Page *page, const Fence *fence, const char *id)
{
    size_t count = 0;
    EACH (excuse, page->site->model->excuses) {
        if (!is_within((*excuse)->place, fence))
            continue;
        if (count++ == 0)
            html(page, "<aside class=\"card\" id=\"%s\"><details><summary>%s</summary><ul>", id,
                "Why some counts here differ from the original's");
        html(page, "<li><code>%s</code><br>{%s}", (*excuse)->subject, (*excuse)->reason);
    }
    add_markup(page, count > 0 ? "</ul></details></aside>\n" : "");
    return count > 0;
}

void write_card(Page *page, const Fence *fence)
{
    const Model *model = page->site->model;
    const char *id = page->spots[fence->line].block;
    const EvidenceBlock *block = map_get(&model->evidence, id);
    if (equal(fence->kind, "summary"))
        add_markup(page, page->summary);
    else if (equal(fence->kind, "names"))
        write_glossary(page, id);
    else if (equal(fence->kind, "figure"))
        write_figure(page, figure_request(fence), NULL, id);
    else if (block && equal(fence->kind, "claim"))
        write_claim(page, model_claim(model, block->id));
    else if (block && equal(fence->kind, "bytes"))
        write_byte_pin(page, model_byte_pin(model, block->id));
    else if (block)
        write_guard(page, model_guard(model, block->id));
    else if (!write_asides(page, fence, id) && !write_excuses(page, fence, id))
        html(page, "<pre id=\"%s\">%s</pre>\n", id, fence->text);
}
