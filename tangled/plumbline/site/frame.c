/* Generated from spec/compiler/site/32-frame.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/html.h"

void write_job(Page *page)
{
    const Site *site = page->site;
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    const char *script = replace_all(page->url, ".html", ".js");
    const bool scripted = map_get(&site->files, script);
    if (page->document)
        add_record(page, "markdown", "", markdown_of(page));
    describe(page, NULL, "root=%s site=%s pagetitle=%s heading=%s label=%s contents=<contents>",
        page->root, site->title, equal(title, site->title) ? title : format("%s · %s", title, site->title),
        page->title, page->label);
    describe(page, NULL, "script=%s kind=%s", scripted ? format("%s%s", page->root, script + 1) : NULL,
        page == site->pages.at[0] ? "front" : format("in-%s", page->part ? page->part->name : "top"));
    EACH (part, site->parts)
        html(page,
            *part == page->part ? "<a href=\"%s\" aria-current=\"true\">%s</a>" : "<a href=\"%s\">%s</a>",
            (*part)->pages.at[0]->url, (*part)->title);
    describe_written(page, "sections");
    Page *const *here = page->part ? &page->part->pages.at[page->position] : NULL;
    if (here && page->position > 0) {
        describe(page, NULL, "kicker=%s part=%s", page->part->pages.at[0]->url + 1, page->part->title);
        html(page, "<a rel=\"prev\" href=\"%s\"><small>Previous</small>%s</a>", here[-1]->url,
            here[-1]->title);
    }
    if (here && page->position + 1 < page->part->pages.count)
        html(page, "<a rel=\"next\" href=\"%s\"><small>Next</small>%s</a>", here[1]->url, here[1]->title);
    describe_written(page, "pager");
    html(page, "%s", site_setting(site, "footer", ""));
    if (page->document)
        html(page, " Woven from <code>%s</code>.", page->document->path);
    describe_written(page, "footer");
    if (page->describe)
        page->describe(page);
    describe_cards(page);
    if (page->has_summary)
        describe_summary(page);
    add_record(page, "end", "", "");
}

#define MOST_LISTED 200

static void list_page(Page *page, const Page *listed)
{
    if (listed->group)
        html(page, "<li class=\"group\">%s</li>\n", listed->group);
    html(page, listed == page ? "<li><a href=\"%s\" aria-current=\"page\">" : "<li><a href=\"%s\">",
        listed->url);
    if (*listed->label)
        html(page, "<span class=\"number\">%s</span>", listed->label);
    html(page, "%s</a>", listed->part && listed->position == 0 ? "Overview" : listed->title);
    size_t headings = 0;
    EACH (section, listed->sections) {
        if (listed != page || !section->id)
            continue;
        add_markup(page, headings++ ? "" : "<ol>");
        html(page, "<li class=\"%s\"><a href=\"#%s\">%s</a></li>", section->minor ? "minor" : "major",
            section->id, section->heading);
    }
    add_markup(page, headings ? "</ol></li>\n" : "</li>\n");
}

static void write_contents(Page *page)
{
    const size_t count = page->part ? page->part->pages.count : 0;
    const size_t end = MIN(count, page->position + MOST_LISTED / 2);
    const size_t first = end > MOST_LISTED ? end - MOST_LISTED : 1;
    html(page, "<h2>%s</h2><ol>\n", page->part ? page->part->title : page->site->title);
    list_page(page, page->part ? page->part->pages.at[0] : page);
    for (size_t i = first; i < count && i < first + MOST_LISTED; i++)
        list_page(page, page->part->pages.at[i]);
    html(page, "</ol>");
}

static void write_insert(Page *page, size_t number)
{
    if (number >= page->inserts.count)
        return;
    Insert *insert = &page->inserts.at[number];
    const Spot *spot = &page->spots[insert->line];
    insert->is_shown = true;
    if (insert->mention)
        write_chunk_name(page, insert->mention);
    else if (insert->block)
        write_chunk(page, insert->block);
    else if (equal(spot->fence->kind, "figure"))
        write_figure(page, figure_request(spot->fence), NULL, spot->block);
}

static void write_addresses(Page *page, const Record *mark)
{
    EACH (url, addresses_of(page, mark->kind, mark->key)) {
        const char *relative = **url == '/' ? format("%s%s", page->root, *url + 1) : *url;
        add_markup(page, replace_all(mark->value, "<url>", kept(g_markup_escape_text(relative, -1))));
    }
}

void write_page(Page *page)
{
    EACH (record, page->result) {
        if (equal(record->kind, "markup"))
            add_markup(page, record->value);
        else if (equal(record->kind, "insert"))
            write_insert(page, strtoul(record->key, NULL, 10));
        else if (equal(record->kind, "heading"))
            write_heading(page, record->key);
        else if (equal(record->kind, "generated") && page->generate)
            page->generate(page);
        else if (equal(record->kind, "borrowed"))
            write_borrowed_chunks(page);
        else if (equal(record->kind, "figure") && page->row)
            write_row_figure(page);
        else
            write_addresses(page, record);
    }
    g_auto(GStrv) halves = g_strsplit(page->site->markup.data, "<contents>", 0);
    page->site->markup.size = 0;
    write_contents(page);
    char *file = kept(g_strjoinv(cut_markup(page)->data, halves));
    map_put(&page->site->files, page->url, NEW_WITH(Buffer, .data = file, .size = strlen(file)));
    EACH (insert, page->inserts) {
        if (insert->mention || insert->is_shown)
            continue;
        report_error((Place){page->document->path, insert->line, 1}, "swallowed-block",
            "this block would be missing from the page: a fence or an HTML comment above it is not "
            "closed");
        break;
    }
}
