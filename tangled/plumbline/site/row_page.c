/* Generated from spec/compiler/site/64-row-page.nw; edit that file, not this one. */
#include "site/anchors.h"
#include "site/code.h"
#include "site/figures.h"
#include "site/links.h"
#include "site/register_pages.h"

static void write_notice(Page *page)
{
    const json_t *front = page->row->document->front->root;
    const char *meaning = notice_meaning(page->site, page->row), *symptom = tree_text(front, "symptom");
    if (!tree_text(front, "notice"))
        return;
    html(page, "<dt>Who would notice</dt><dd><b>%s</b>: %s", tree_text(front, "notice"),
        symptom ? symptom : meaning ? meaning
                                    : "");
    if (meaning)
        html(page, " <a href=\"%s\">(inferred)</a>", "/register/index.html#who-would-notice");
}

static void write_retirement(Page *page)
{
    const char *root = page->site->project->root, *path = page->row->document->path;
    const char *last = page->row->status != ROW_RETIRED
        ? NULL
        : git_output(root,
              STRINGS("log", "-1", "-s", "--no-show-signature", "--format=%as %h %p", "-G^status:", "--", path));
    const Strings words = split_words(last ? last : "");
    if (words.count > 2 && git_output(root, STRINGS("grep", "-l", "^status:.*retired", words.at[1], "--", path)))
        html(page, "<dt>Retired</dt><dd>On %s, by commit <code>%s</code>", words.at[0], words.at[1]);
}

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
        html(page, "<dt>Effect</dt><dd>None of the %s measured steps changes; its pin shows it", total);
    if (!effect || effect->steps == 0)
        return;
    html(page, "<dt>Effect</dt><dd><b>%s</b> of %s recorded steps change%s.", grouped(effect->steps),
        total, effect->steps == 1 ? "s" : "");
    html(page, "%s", effect_moves(effect) ? "" : " None has a shift to speak of.");
    if (effect->fields.count)
        html(page, " What differs, commonest first: %s.",
            g_strdelimit(format("%s", join(effect->fields, ", ")), "_", ' '));
    if (effect_moves(effect))
        html(page, "<dt>In one step</dt><dd>A shift of <b>%s</b> at most",
            shift_text(page->site->project, effect->shift));
    const Step *step = effect->example.step;
    html(page, "<dt>Clearest in</dt><dd>%s, run “%s”, step %u", step->scene, step->run_name,
        step->number);
}

static void write_gap(Page *page, const json_t *request, const json_t *drawing)
{
    const json_t *gap = json_object_get(drawing, "gap");
    const char *run = tree_text(drawing, "run"), *scene = tree_text(request, "scene");
    if (gap && run && scene && tree_count(drawing, "pictures") > 0)
        html(page, "<dt>Over a whole run</dt><dd>A gap of <b>%s</b> at the end of “%s”, in %s",
            shift_text(page->site->project, json_number_value(gap)), run, scene);
}

void write_row_facts(Page *page)
{
    const Site *site = page->site;
    const Row *row = page->row;
    const char *status = row_status_name(row->status);
    html(page, "<dl class=\"facts\">");
    write_notice(page);
    html(page, "<dt>In this core</dt><dd><span class=\"tag %s\">%s</span> %s", status, status,
        status_meanings[row->status]);
    write_retirement(page);
    EACH (port, row->ports) {
        open_item(page, port == row->ports.at ? "In ports" : "", true);
        html(page, "<a href=\"%s\">%s</a> %s", url_of_port(site, *port), *port,
            found_meanings[found_in(row, *port)]);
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
    add_markup(page, guards.count ? "<dt>Guards</dt><dd>" : "");
    write_guard_tags(page, guards, true);
    write_effect(page, map_get(&site->effects.by_row, row->id));
    const json_t *figure = figure_of_row(site->project, &site->effects, row);
    const json_t *drawing = drawing_of_row(site, row);
    write_gap(page, figure, drawing);
    html(page, "</dl>\n");
    if (figure && (!drawing || tree_count(drawing, "pictures") > 0))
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
