/* Generated from spec/compiler/site/82-site-plan.nw; edit that file, not this one. */
#include "site/site.h"

#include <ctype.h>
#include <string.h>

const char *site_setting(const Site *site, const char *key, const char *otherwise)
{
    return yaml_text(site->project->settings, format("site.%s", key), otherwise);
}

const char *old_url_of_document(const Document *document)
{
    const char *path = document->path + (starts_with(document->path, "spec/") ? strlen("spec/") : 0);
    const Strings steps = split(copy_text(path, (size_t)(strrchr(path, '.') - path)), '/');
    Buffer url = {0};
    EACH (step, steps) {
        const size_t digits = strspn(*step, "0123456789");
        const bool numbered = digits > 0 && (*step)[digits] == '-';
        const char *name = html_slug(*step + (numbered ? digits + 1 : 0));
        buffer_printf(&url, "/%s%s", numbered && equal(name, "index") ? "the-" : "", name);
    }
    return format("%s.html", buffer_text(&url));
}

Page *add_page(Site *site, Part *part, const char *url, const char *title)
{
    Page *page = map_get(&site->pages_by_url, url);
    if (page)
        return page;
    page = NEW(Page);
    *page = (Page){.url = url, .title = title, .label = "", .part = part};
    PUSH(site->pages, page);
    map_put(&site->pages_by_url, url, page);
    if (part) {
        page->position = part->pages.count;
        PUSH(part->pages, page);
    }
    return page;
}

/* The sentences that open a page's prose, up to about two lines. */
static const char *opening_of(const Page *page)
{
    const char *start = page->prose ? strstr(page->prose, "<p>") : NULL;
    const char *end = start ? strstr(start, "</p>") : NULL;
    const char *text = end ? html_plain(copy_text(start, (size_t)(end - start))) : "";
    const char *stop = strlen(text) > 90 ? strstr(text + 90, ". ") : NULL;
    if (starts_with(text, BLOCK_MARK))
        return "";
    return stop ? copy_text(text, (size_t)(stop + 1 - text)) : text;
}

static void list_documents(const Part *part, Buffer *out)
{
    html(out, "<ol class=\"chapters\">\n");
    for (size_t i = 1; i < part->pages.count; i++) {
        const Page *page = part->pages.at[i];
        if (page->group)
            html(out, "<li class=\"group\">%s</li>\n", page->group);
        html(out, "<li><span class=\"number\">%s</span><a href=\"%s\">%s</a><p>%s</p></li>\n",
            page->label, page->url, page->title, opening_of(page));
    }
    html(out, "</ol>\n");
}

static void generate_part(Site *site, Page *page)
{
    (void)site;
    list_documents(page->part, &page->body);
}

static void generate_front(Site *site, Page *page)
{
    if (page->document)
        return;
    write_summary(site, page);
    EACH (part, site->parts) {
        if ((*part)->pages.at[0]->generate == generate_part) {
            write_heading(page, (*part)->title);
            list_documents(*part, &page->body);
        }
    }
}

static Part *part_named(Site *site, const char *name)
{
    EACH (known, site->parts) {
        if (equal((*known)->name, name))
            return *known;
    }
    Part *part = NEW(Part);
    const char *title =
        equal(name, "retail") ? "Functions" : format("%c%s", toupper(name[0]), name + 1);
    part->name = name;
    part->title = site_setting(site, format("parts.%s", name), title);
    part->apart = strings_contain(yaml_list(site->project->settings, "site.apart"), name);
    PUSH(site->parts, part);
    add_page(site, part, format("/%s/index.html", name), part->title)->generate = generate_part;
    return part;
}

static void place_document(Site *site, const Document *document)
{
    const char *url = old_url_of_document(document);
    const Strings steps = split(url + 1, '/');
    Part *part = steps.count > 1 ? part_named(site, steps.at[0]) : NULL;
    Page *page = add_page(site, part, url, document->title);
    if (page->document) {
        report_error(in_file(document->path), "page-clash",
            "%s has the same page, %s; rename one of them",
            page->document->path, url + 1);
        page = add_page(site, part, format("%s-%zu.html", url, site->pages.count), document->title);
    }
    page->document = document;
    page->title = document->title;
    page->group = tree_text(yaml_get(site->project->settings, "site.groups"),
        copy_text(url + 1, strlen(url) - strlen("/.html")));
    page->spots = NEW_ARRAY(Spot, document->lines.count + 1);
    if (part && page != part->pages.at[0])
        page->label = format("%zu", part->pages.count - 1);
    map_put(&site->pages_by_path, document->path, page);
}

void plan_pages(Site *site)
{
    const Project *project = site->project;
    json_t *settings = yaml_get(project->settings, "site");
    if (settings)
        yaml_check_keys(project->settings, settings,
            STRINGS("title", "parts", "apart", "build", "base", "decompile", "source", "footer",
                "figure", "unit", "calls", "groups"));
    add_page(site, NULL, "/index.html", site->title)->generate = generate_front;
    json_t *parts = yaml_get(project->settings, "site.parts");
    for (void *at = json_object_iter(parts); at; at = json_object_iter_next(parts, at))
        part_named(site, html_slug(json_object_iter_key(at)));
    EACH (document, project->documents) {
        if (starts_with(document->path, "spec/"))
            place_document(site, document);
    }
    plan_register(site, part_named(site, "register"));
    EACH (row, project->rows) {
        place_document(site, row->document);
        Page *page = map_get(&site->pages_by_path, row->document->path);
        page->row = row;
        page->label = row->id;
    }
    EACH (document, project->documents) {
        if (!map_get(&site->pages_by_path, document->path))
            place_document(site, document);
    }
    plan_retail(site, part_named(site, "retail"));
    plan_coverage(site, part_named(site, "coverage"));
}
