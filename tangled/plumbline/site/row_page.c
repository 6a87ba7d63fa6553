/* Generated from spec/compiler/site/64-row-page.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/html.h"

static void describe_retirement(Page *page)
{
    const char *root = page->site->project->root, *path = page->row->document->path;
    const Strings log =
        STRINGS("log", "-1", "-s", "--no-show-signature", "--format=%as %h %p", "-G^status:", "--", path);
    const char *last = page->row->status == ROW_RETIRED ? git_output(root, log) : NULL;
    const Strings words = split_words(last ? last : "");
    if (words.count > 2 &&
        git_output(root, STRINGS("grep", "-l", "^status:.*retired", words.at[1], "--", path)))
        describe(page, NULL, "retired=%s commit=%s", words.at[0], words.at[1]);
}

static void describe_evidence(Page *page, const char *name)
{
    const Claim *claim = model_claim(page->site->model, name);
    const Page *note = map_get(&page->site->pages_by_url, format("/%s.html", name));
    describe(page, "evidence", "name=%s decompile=%s inference=%s", name,
        equal(name, "decompile") ? "yes" : "", equal(name, "inference") ? "yes" : "");
    if (claim)
        describe(page, NULL, "url=%s title=%s statement={%s}",
            url_of_place(page->site, claim->block.place) + 1, standing_names[claim->standing],
            claim->statement);
    else if (note)
        describe(page, NULL, "url=%s title=%s", note->url + 1, note->title);
}

static void describe_effect(Page *page, const Effect *effect)
{
    const char *measured = grouped(page->site->effects.steps);
    describe(page, NULL, "unobservable=%s unchanged=%s measured=%s", page->row->observable ? "" : "yes",
        effect && effect->steps == 0 ? "yes" : "", measured);
    if (!effect || effect->steps == 0)
        return;
    const Step *step = effect->example.step;
    describe(page, "effect", "steps=%s s=%s measured=%s shift=%s fields=%s scene=%s run=%s step=%u",
        grouped(effect->steps), effect->steps == 1 ? "s" : "", measured,
        effect_moves(effect) ? shift_text(page->site->project, effect->shift) : "",
        replace_all(join(effect->fields, ", "), "_", " "), step->scene, step->run_name, step->number);
}

static void describe_gap(Page *page)
{
    const Site *site = page->site;
    const json_t *drawing = map_get(&site->drawings, page->row->id), *gap = json_object_get(drawing, "gap");
    const char *run = tree_text(drawing, "run");
    const char *scene = tree_text(figure_of_row(site->project, &site->effects, page->row), "scene");
    if (gap && run && scene && tree_count(drawing, "pictures") > 0)
        describe(page, "gap", "size=%s run=%s scene=%s", shift_text(site->project, json_number_value(gap)),
            run, scene);
}

void write_row_figure(Page *page)
{
    const json_t *request = figure_of_row(page->site->project, &page->site->effects, page->row);
    const json_t *drawing = map_get(&page->site->drawings, page->row->id);
    if (request && (!drawing || tree_count(drawing, "pictures") > 0))
        write_figure(page, request, drawing, take_anchor(page, "figure.effect"));
}

void describe_row(Page *page)
{
    const Row *row = page->row;
    const json_t *front = row->document->front->root;
    describe(page, "row", "notice=%s notice_meaning=%s symptom=%s", tree_text(front, "notice"),
        notice_meaning(page->site, tree_text(front, "notice")), tree_text(front, "symptom"));
    describe(page, NULL, "status=%s meaning=%s blocker={%s} settle={%s} pin_label=%s pin=`%s`",
        row_status_name(row->status), status_meanings[row->status], row->blocker, row->settle,
        row->status == ROW_STANDING ? "Test" : "Pin", row->pin);
    write_guard_tags(page, model_row(page->site->model, row)->guards, true);
    describe_written(page, "guards");
    describe_retirement(page);
    describe_effect(page, map_get(&page->site->effects.by_row, row->id));
    describe_gap(page);
    EACH (port, row->ports)
        describe(page, "ports", "name=%s url=%s found=%s", *port, url_of_port(page->site, *port) + 1,
            found_meaning(row, *port));
    EACH (reference, row->retail)
        describe(page, "citations", "citation=`%s`", *reference);
    EACH (name, row->evidence)
        describe_evidence(page, *name);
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
    return (LineList){chunk->lines.at + from, .count = MIN(to, chunk->lines.count) - from};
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
    html(page, "<figure class=\"chunk change\"><figcaption><a class=\"chunk-name\" href=\"%s\">⟨%s⟩</a>",
        url_of_place(page->site, line_place(first)), chunk->name);
    html(page, "<span class=\"chunk-links\">in <a href=\"%s\">%s</a></span>", home->url, home->title);
    html(page, "</figcaption><div class=\"sides\">");
    for (int after = 0; after <= 1; after++) {
        html(page, "<div class=\"%s\"><div class=\"side-name\">%s</div><div class=\"code\">\n",
            after ? "after" : "before", after ? format("With %s", join(change->ids, " and ")) : "Retail");
        write_compared(page, above, above, 0);
        write_compared(page, after ? instead : quoted, after ? quoted : instead, after ? change->indent : 0);
        write_compared(page, below, below, 0);
        html(page, "</div></div>");
    }
    html(page, "</div></figure>\n");
}
