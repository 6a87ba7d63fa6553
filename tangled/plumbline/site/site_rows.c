/* Generated from spec/compiler/site/90-site-register.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/site.h"

#include <string.h>

static void write_evidence(const Site *site, Page *page, const char *name)
{
    const json_t *claim = map_get(&site->evidence, format("claim-%s", name));
    const Page *note = map_get(&site->pages_by_url, format("/%s.html", name));
    if (claim) {
        html(&page->body, "<a href=\"%s\">%s</a> ", url_of_fact(site, claim),
            member_text(claim, "standing"));
        write_linked_text(site, page, member_text(claim, "statement"));
    } else if (note) {
        html(&page->body, "<a href=\"%s\">%s</a>", note->url, note->title);
    } else if (equal(name, "decompile")) {
        html(&page->body, "A plain reading of the decompile, at the lines cited");
    } else {
        html(&page->body, "%s", equal(name, "inference") ? "Inference alone" : name);
    }
}

static void write_effect(const Site *site, Page *page, const RowEffect *effect)
{
    Buffer *out = &page->body;
    if (!page->row->observable)
        html(out, "<dt>Effect</dt><dd>None that can be observed, as argued below</dd>\n");
    else if (effect->measured && effect->steps == 0)
        html(out, "<dt>Effect</dt><dd>None of the %s recorded steps changes; only the pin shows "
                  "it</dd>\n",
            html_count(effect->total));
    if (effect->steps == 0)
        return;
    html(out, "<dt>Effect</dt><dd><b>%s</b> of %s recorded steps change%s, with a largest shift "
              "of <b>%s %s</b></dd>\n",
        html_count(effect->steps), html_count(effect->total), effect->steps == 1 ? "s" : "",
        format("%.3f", effect->shift), site_setting(site, "unit", ""));
    if (effect->example)
        html(out, "<dt>Clearest in</dt><dd>%s</dd>\n", effect->example);
}

static void write_sentence(const Site *site, Page *page, const char *label, const char *text)
{
    if (!text)
        return;
    html(&page->body, "<dt>%s</dt><dd>", label);
    write_linked_text(site, page, text);
    html(&page->body, "</dd>\n");
}

void write_row_facts(Site *site, Page *page)
{
    const Row *row = page->row;
    const RowEffect effect = row_effect(site->project, row);
    const char *status = row_status_name(row->status);
    Buffer *out = &page->body;
    html(out, "<dl class=\"facts\"><dt>Status</dt><dd><span class=\"tag %s\">%s</span> %s</dd>\n",
        status, status, meaning_of_status(row->status));
    EACH (port, row->ports) {
        buffer_add(out, port == row->ports.at ? "<dt>Found in</dt><dd>" : ", ");
        html(out, "<a href=\"%s\">%s</a>", url_of_port(*port), *port);
    }
    buffer_add(out, row->ports.count > 0 ? "</dd>\n" : "");
    EACH (reference, row->retail) {
        html(out, "<dt>%s</dt><dd>", reference == row->retail.at ? "Retail" : "");
        write_reference(site, page, *reference);
        html(out, "</dd>\n");
    }
    EACH (name, row->evidence) {
        html(out, "<dt>%s</dt><dd>", name == row->evidence.at ? "Evidence" : "");
        write_evidence(site, page, *name);
        html(out, "</dd>\n");
    }
    write_sentence(site, page, "Blocker", row->blocker);
    write_sentence(site, page, "To settle it", row->settle);
    write_sentence(site, page, row->status == ROW_STANDING ? "Test" : "Pin",
        row->pin ? format("`%s`", row->pin) : NULL);
    const Facts guards = facts_under(&site->guards_by_tie, format("rows %s", row->id));
    if (guards.count > 0) {
        html(out, "<dt>Guards</dt><dd>");
        write_evidence_tags(site, page, "guard", guards, true);
        html(out, "</dd>\n");
    }
    write_effect(site, page, &effect);
    html(out, "</dl>\n");
    if (effect.figure)
        write_figure(site, page, effect.figure, take_anchor(page, "figure.effect"));
}

typedef LIST(const Line *) LineList;

static int indent_of(const Line *line)
{
    return (int)strspn(line->text, " ");
}

static void write_compared(Site *site, Page *page, LineList lines, LineList others, int shift)
{
    CodeStyle style = {.is_c = true, .is_copy = true, .is_bare = true, .shift = shift};
    EACH (line, lines) {
        bool shared = false;
        EACH (other, others) {
            shared = shared || equal(trim((*line)->text), trim((*other)->text));
        }
        write_code_line(site, page, *line, &style, shared ? "" : "differs");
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

void write_change(Site *site, Page *page, const Change *change)
{
    const Chunk *chunk = change->chunk;
    const size_t end = change->first + change->count;
    const LineList above = slice(chunk, change->first < 2 ? 0 : change->first - 2, change->first);
    const LineList quoted = slice(chunk, change->first, end), below = slice(chunk, end, end + 2);
    LineList instead = {0};
    EACH (line, change->instead->lines) {
        PUSH(instead, line);
    }
    const Line *first = chunk->lines.at[change->first];
    const int shift = indent_of(first) - (change->quotes->lines.count > 0 ? indent_of(change->quotes->lines.at) : 0);
    const Page *home = map_get(&site->pages_by_path, first->block->document->path);
    html(&page->body,
        "<figure class=\"chunk change\"><figcaption><a class=\"chunk-name\" "
        "href=\"%s\">⟨%s⟩</a><span class=\"chunk-links\">in <a "
        "href=\"%s\">%s</a></span></figcaption><div class=\"sides\">",
        url_of_line(site, home->document->path, first->number), chunk->name, home->url, home->title);
    for (int after = 0; after <= 1; after++) {
        html(&page->body, "<div class=\"%s\"><div class=\"side-name\">%s</div><div class=\"code\">\n",
            after ? "after" : "before",
            after ? format("With %s", join(change->ids, " and ")) : "Retail");
        write_compared(site, page, above, above, 0);
        write_compared(site, page, after ? instead : quoted, after ? quoted : instead, after ? shift : 0);
        write_compared(site, page, below, below, 0);
        html(&page->body, "</div></div>");
    }
    html(&page->body, "</div></figure>\n");
}
