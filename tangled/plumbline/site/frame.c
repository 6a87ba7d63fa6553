/* Generated from spec/compiler/site/32-frame.nw; edit that file, not this one. */
#include "site/code.h"
#include "site/links.h"

static void set_variable(Page *page, const char *name, const char *last_words)
{
    html(page, "%s", last_words);
    add_record(page, "variable", name, cut_markup(page)->data);
}

void write_job(Page *page)
{
    const Site *site = page->site;
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    if (page->document)
        add_record(page, "markdown", "", markdown_of(page));
    set_variable(page, "root", page->root);
    set_variable(page, "site", site->title);
    const char *script = replace_all(page->url, ".html", ".js");
    if (map_get(&site->files, script))
        set_variable(page, "script", relative_url(page, script));
    set_variable(page, "kind",
        page == site->pages.at[0] ? "front" : format("in-%s", page->part ? page->part->name : "top"));
    set_variable(page, "pagetitle",
        equal(title, site->title) ? title : format("%s · %s", title, site->title));
    EACH (part, site->parts)
        html(page,
            *part == page->part ? "<a href=\"%s\" aria-current=\"true\">%s</a>" : "<a href=\"%s\">%s</a>",
            (*part)->pages.at[0]->url, (*part)->title);
    set_variable(page, "sections", "");
    Page *const *here = page->part ? &page->part->pages.at[page->position] : NULL;
    if (here && page->position > 0)
        html(page, "<a rel=\"prev\" href=\"%s\"><small>Previous</small>%s</a>", here[-1]->url,
            here[-1]->title);
    if (here && page->position + 1 < page->part->pages.count)
        html(page, "<a rel=\"next\" href=\"%s\"><small>Next</small>%s</a>", here[1]->url, here[1]->title);
    set_variable(page, "pager", "");
    html(page, "%s", site_setting(site, "footer", ""));
    if (page->document)
        html(page, " Woven from <code>%s</code>.", page->document->path);
    set_variable(page, "footer", "");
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
    for (size_t i = 0; listed == page && i < page->sections.count; i++) {
        const Section *section = &page->sections.at[i];
        if (!section->id)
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
    insert->is_shown = true;
    if (insert->mention)
        write_chunk_name(page, insert->mention);
    else if (insert->block)
        write_chunk(page, insert->block);
    else
        write_card(page, page->spots[insert->line].fence);
}

void write_page(Page *page)
{
    if (page->generate)
        page->generate(page);
    const char *generated = cut_markup(page)->data;
    write_contents(page);
    const char *contents = cut_markup(page)->data;
    EACH (record, page->result) {
        if (equal(record->kind, "markup")) {
            add_markup(page, record->value);
        } else if (equal(record->kind, "head")) {
            if (page->position > 0)
                html(page, "<p class=\"kicker\"><a href=\"%s\">%s</a>%s%s</p>\n", page->part->pages.at[0]->url,
                    page->part->title, *page->label ? " · " : "", page->label);
            html(page, "<h1>%s</h1>\n", page->title);
            if (page->row)
                write_row_facts(page);
            add_markup(page, page->document ? "<div class=\"prose\">" : "");
        } else if (equal(record->kind, "tail")) {
            add_markup(page, page->document ? "</div>\n" : "");
            write_borrowed_chunks(page);
            add_markup(page, generated);
        } else if (equal(record->kind, "contents")) {
            add_markup(page, contents);
        } else if (equal(record->kind, "insert")) {
            write_insert(page, strtoul(record->key, NULL, 10));
        }
        EACH (url, addresses_of(page, record->kind, record->key)) {
            g_autofree char *escaped = g_markup_escape_text(relative_url(page, *url), -1);
            add_markup(page, replace_all(record->value, "<url>", escaped));
        }
    }
    map_put(&page->site->files, page->url, cut_markup(page));
    EACH (insert, page->inserts) {
        if (insert->mention || insert->is_shown)
            continue;
        report_error((Place){page->document->path, insert->line, 1}, "swallowed-block",
            "this block would be missing from the page: a fence or an HTML comment above it is not "
            "closed");
        break;
    }
}
