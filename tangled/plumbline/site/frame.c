/* Generated from spec/compiler/site/32-frame.nw; edit that file, not this one. */
#include "site/code.h"
#include "site/html.h"
#include "site/pandoc.h"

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
        buffer_add(&page->body, headings++ ? "" : "<ol>");
        html(page, "<li class=\"%s\"><a href=\"#%s\">%s</a></li>", section->minor ? "minor" : "major",
            section->id, section->heading);
    }
    buffer_add(&page->body, headings ? "</ol></li>\n" : "</li>\n");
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

static void set_variable(Page *page, const char *name, const char *last_words)
{
    html(page, "%s", last_words);
    add_record(&page->job, "variable", name, cut_body(page));
}

static void add_variables(Page *page)
{
    const Site *site = page->site;
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    add_record(&page->job, "text", "template", buffer_text(map_get(&site->theme, "page.html")));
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
    write_contents(page);
    set_variable(page, "contents", "");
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
}

static void fill_mark(Page *page, const char *mark, const char *generated)
{
    const size_t number = strtoul(mark, NULL, 10);
    const Insert *insert = number < page->inserts.count ? &page->inserts.at[number] : NULL;
    if (starts_with(mark, "head")) {
        if (page->position > 0)
            html(page, "<p class=\"kicker\"><a href=\"%s\">%s</a>%s%s</p>\n", page->part->pages.at[0]->url,
                page->part->title, *page->label ? " · " : "", page->label);
        html(page, "<h1>%s</h1>\n", page->title);
        if (page->row)
            write_row_facts(page);
        buffer_add(&page->body, page->document ? "<div class=\"prose\">" : "");
    } else if (starts_with(mark, "tail")) {
        buffer_add(&page->body, page->document ? "</div>\n" : "");
        write_borrowed_chunks(page);
        buffer_add(&page->body, generated);
    } else if (insert && insert->mention) {
        write_chunk_name(page, insert->mention);
    } else if (insert && insert->block) {
        write_chunk(page, insert->block);
    } else if (insert) {
        write_card(page, page->spots[insert->line].fence);
    }
}

static void fill_marks(Page *page, const char *markup, const char *generated)
{
    const char *opening = "<!--insert ";
    for (const char *at = NULL; (at = strstr(markup, opening)) && strchr(at, '>'); markup =
                                                                                       strchr(at, '>') + 1) {
        buffer_add_bytes(&page->body, markup, (size_t)(at - markup));
        fill_mark(page, at + strlen(opening), generated);
    }
    buffer_add(&page->body, markup);
}

bool render_pages(Site *site)
{
    Buffer *jobs = NEW_ARRAY(Buffer, site->pages.count);
    Strings generated = {0};
    EACH (page, site->pages) {
        if ((*page)->generate)
            (*page)->generate(*page);
        PUSH(generated, cut_body(*page));
        add_variables(*page);
        jobs[page - site->pages.at] = (*page)->job;
    }
    const Records *results = pandoc_do(site, jobs, site->pages.count);
    for (size_t i = 0; results && i < generated.count; i++) {
        fill_marks(site->pages.at[i], results[i].at[0].value, generated.at[i]);
        map_put(&site->files, site->pages.at[i]->url, &site->pages.at[i]->body);
    }
    return results != NULL;
}
