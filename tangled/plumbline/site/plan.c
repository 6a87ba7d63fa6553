/* Generated from spec/compiler/site/16-plan.nw; edit that file, not this one. */
#include "site/html.h"

static void list_documents(Page *page, const Part *part)
{
    html(page, "<ol class=\"chapters\">\n");
    for (size_t i = 1; i < part->pages.count; i++) {
        const Page *listed = part->pages.at[i];
        const char *text = listed->opening;
        const char *stop = text && strlen(text) > 90 ? strstr(text + 90, ". ") : NULL;
        if (listed->group)
            html(page, "<li class=\"group\">%s</li>\n", listed->group);
        html(page, "<li><span class=\"number\">%s</span><a href=\"%s\">%s</a><p>%s</p></li>\n",
            listed->label, listed->url, listed->title,
            stop ? copy_text(text, (size_t)(stop + 1 - text)) : text);
    }
    html(page, "</ol>\n");
}

static void generate_part(Page *page)
{
    if (!page->describe)
        list_documents(page, page->part);
}

static void generate_front(Page *page)
{
    EACH (part, page->site->parts) {
        if (!(*part)->pages.at[0]->describe) {
            write_heading(page, (*part)->title);
            list_documents(page, *part);
        }
    }
}

static const char *capitalised(const char *name)
{
    return format("%c%s", g_ascii_toupper(name[0]), name + 1);
}

static Part *part_named(Site *site, const char *name)
{
    const char *url = format("/%s/index.html", name);
    const Page *index = map_get(&site->pages_by_url, url);
    if (index)
        return index->part;
    const char *title = equal(name, "retail") ? "Functions" : capitalised(name);
    Part *part = NEW_WITH(Part, name, .title = site_setting(site, format("parts.%s", name), title));
    part->apart = strings_contain(yaml_list(site->project->settings, "site.apart"), name);
    PUSH(site->parts, part);
    add_page(site, part, url, part->title)->generate = generate_part;
    return part;
}

static const char *group_of(const Page *page)
{
    const json_t *groups = yaml_get(page->site->project->settings, "site.groups");
    const char *folder = path_folder(page->url);
    const char *named = tree_text(groups, stem_of(page));
    if (page->position == 0)
        return NULL;
    if (named || equal(folder, path_folder(page->part->pages.at[page->position - 1]->url)))
        return named;
    named = tree_text(groups, folder + 1);
    return named ? named : capitalised(path_name(folder));
}

static Page *place_document(Site *site, const Document *document)
{
    const char *url = url_of_document(site->project, document);
    const Strings steps = split(url + 1, '/');
    Part *part = steps.count > 1 ? part_named(site, steps.at[0]) : NULL;
    Page *page = add_page(site, part, url, document->title);
    if (page->document) {
        report_error(in_file(document->path), "page-clash",
            "%s has the same page, %s; rename one of them", page->document->path, url + 1);
        page = add_page(site, part, format("%s-%zu.html", url, site->pages.count), document->title);
    }
    page->document = document;
    page->title = document->title;
    page->group = group_of(page);
    if (page->position > 0)
        page->label = format("%zu", page->position);
    map_put(&site->pages_by_path, document->path, page);
    return page;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const MapEntry *)a)->key, ((const MapEntry *)b)->key);
}

static void place_chapters(Site *site)
{
    const Strings groups = site_setting_keys(site, "groups");
    LIST(MapEntry) order = {0};
    EACH (document, site->project->documents) {
        const char *key = replace_all(document->path, "/index.", "/ "), *folder = path_folder(key);
        const char *group = path_folder(url_of_document(site->project, document)) + 1;
        for (size_t rank = 0; rank < groups.count; rank++)
            if (equal(groups.at[rank], group))
                key = format("%s/\x7f%04zu/%s", path_folder(folder), rank, path_name(key));
        if (starts_with(key, "spec/"))
            PUSH(order, (MapEntry){key, document});
    }
    SORT(order, compare_keys);
    EACH (entry, order)
        place_document(site, entry->value);
}

void plan_pages(Site *site)
{
    const Project *project = site->project;
    json_t *settings = yaml_get(project->settings, "site");
    if (settings)
        yaml_check_keys(project->settings, settings,
            STRINGS("title", "parts", "apart", "build", "base", "decompile", "source", "footer",
                "figure", "unit", "calls", "groups", "extras", "play", "notice", "notice_basis"));
    Page *front = add_page(site, NULL, "/index.html", site->title);
    EACH (name, site_setting_keys(site, "parts"))
        part_named(site, slug(*name));
    place_chapters(site);
    front->has_summary = !front->document;
    front->generate = front->document ? NULL : generate_front;
    plan_register(site, part_named(site, "register"));
    EACH (row, project->rows) {
        Page *page = place_document(site, row->document);
        page->row = row;
        page->label = row->id;
        page->describe = describe_row;
    }
    EACH (document, project->documents)
        if (!page_of(site, document->path))
            place_document(site, document);
    plan_retail(site, part_named(site, "retail"));
    plan_coverage(site, part_named(site, "coverage"));
}
