/* Generated from spec/compiler/site/64-row-page.nw; edit that file, not this one. */
#include "site/anchors.h"
#include "site/code.h"
#include "site/figures.h"
#include "site/links.h"
#include "site/register_pages.h"

static void write_evidence(Page *page, const char *name)
{
    const Claim *claim = model_claim(page->site->model, name);
    const Page *note = map_get(&page->site->pages_by_url, format("/%s.html", name));
    if (claim) {
        html(page, "<a href=\"%s\">%s</a> ", url_of_place(page->site, claim->block.place),
            standing_names[claim->standing]);
        write_linked_text(page, claim->statement);
    } else if (note) {
        html(page, "<a href=\"%s\">%s</a>", note->url, note->title);
    } else if (equal(name, "decompile")) {
        html(page, "A plain reading of the decompile, at the lines cited");
    } else {
        html(page, "%s", equal(name, "inference") ? "Inference alone" : name);
    }
}

static void write_effect(Page *page, const Effect *effect)
{
    const char *total = grouped(page->site->effects.steps);
    if (!page->row->observable)
        html(page, "<dt>Effect</dt><dd>None that can be observed, as argued below");
    else if (effect && effect->steps == 0)
        html(page, "<dt>Effect</dt><dd>None of the %s recorded steps changes; only the pin shows it",
            total);
    if (!effect || effect->steps == 0)
        return;
    html(page, "<dt>Effect</dt><dd><b>%s</b> of %s recorded steps change%s, with a largest shift of "
               "<b>%s</b>",
        grouped(effect->steps), total, effect->steps == 1 ? "s" : "",
        shift_text(page->site->project, effect->shift));
    const Step *step = effect->example.step;
    html(page, "<dt>Clearest in</dt><dd>%s, run “%s”, step %u", step->scene, step->run_name,
        step->number);
}

void write_row_facts(Page *page)
{
    const Site *site = page->site;
    const Row *row = page->row;
    const char *status = row_status_name(row->status);
    html(page, "<dl class=\"facts\"><dt>Status</dt><dd><span class=\"tag %s\">%s</span> %s", status,
        status,
        status_meanings[row->status]);
    EACH (port, row->ports) {
        open_item(page, "Found in", port == row->ports.at);
        html(page, "<a href=\"%s\">%s</a>", url_of_port(site, *port), *port);
    }
    EACH (reference, row->retail) {
        open_item(page, reference == row->retail.at ? "Retail" : "", true);
        write_name(page, *reference);
    }
    EACH (name, row->evidence) {
        open_item(page, name == row->evidence.at ? "Evidence" : "", true);
        write_evidence(page, *name);
    }
    write_fact(page, "Blocker", row->blocker);
    write_fact(page, "To settle it", row->settle);
    write_fact(page, row->status == ROW_STANDING ? "Test" : "Pin",
        row->pin ? format("`%s`", row->pin) : NULL);
    const Guards guards = model_row(site->model, row)->guards;
    buffer_add(&page->body, guards.count ? "<dt>Guards</dt><dd>" : "");
    write_guard_tags(page, guards, true);
    write_effect(page, map_get(&site->effects.by_row, row->id));
    html(page, "</dl>\n");
    const json_t *figure = figure_of_row(site->project, &site->effects, row);
    if (figure)
        write_figure(page, figure, take_anchor(page, "figure.effect"));
}

typedef LIST(const Line *) LineList;

static void write_compared(Page *page, LineList lines, LineList others, int shift)
{
    CodeStyle style = {.is_c = true, .is_copy = true, .is_bare = true, .shift = shift};
    EACH (line, lines) {
        bool shared = false;
        EACH (other, others)
            shared = shared || equal(trim((*line)->text), trim((*other)->text));
        write_code_line(page, *line, &style, shared ? "" : "differs");
    }
}

/* Some of a chunk's lines; the range may run past its end. */
static LineList slice(const Chunk *chunk, size_t from, size_t to)
{
    LineList lines = {0};
    for (size_t i = from; i < to && i < chunk->lines.count; i++)
        PUSH(lines, chunk->lines.at[i]);
    return lines;
}

void write_change(Page *page, const Change *change)
{
    const Chunk *chunk = change->chunk;
    const size_t end = change->first + change->count;
    const LineList above = slice(chunk, change->first < 2 ? 0 : change->first - 2, change->first);
    const LineList quoted = slice(chunk, change->first, end), below = slice(chunk, end, end + 2);
    LineList instead = {0};
    EACH (line, change->instead->lines)
        PUSH(instead, line);
    const Line *first = chunk->lines.at[change->first];
    const Page *home = page_of(page->site, first->block->document->path);
    html(page, "<figure class=\"chunk change\"><figcaption><a class=\"chunk-name\" "
               "href=\"%s\">⟨%s⟩</a><span class=\"chunk-links\">in <a "
               "href=\"%s\">%s</a></span></figcaption><div class=\"sides\">",
        url_of_place(page->site, line_place(first)), chunk->name, home->url, home->title);
    for (int after = 0; after <= 1; after++) {
        html(page, "<div class=\"%s\"><div class=\"side-name\">%s</div><div class=\"code\">\n",
            after ? "after" : "before",
            after ? format("With %s", join(change->ids, " and ")) : "Retail");
        write_compared(page, above, above, 0);
        write_compared(page, after ? instead : quoted, after ? quoted : instead, after ? change->indent : 0);
        write_compared(page, below, below, 0);
        html(page, "</div></div>");
    }
    html(page, "</div></figure>\n");
}
