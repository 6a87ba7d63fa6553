/* Generated from spec/compiler/site/20-names.nw; edit that file, not this one. */
#include "site/anchors.h"

/* The test, macro, type or function that a line defines, or null. */
static const char *name_defined(const Line *line)
{
    const char *shapes = "^(?|START_TEST\\((\\w+)|#define (\\w+)|} (\\w+)[^(]*;$|struct (\\w+)[^=]* {$)"
                         "|^(?=\\w)[^(]*?(\\w+)\\(";
    const Strings groups = strchr(" {", line->text[0]) ? (Strings){0} : regex_groups(line->text, shapes);
    if (groups.count == 0 || *groups.at[1])
        return groups.count ? groups.at[1] : NULL;
    const Line *next = line + 1, *end = line->block->lines.at + line->block->lines.count;
    while (next < end && next->text[0] == ' ')
        next++;
    return next < end && equal(next->text, "{") ? groups.at[2] : NULL;
}

const char *define_name(Spot *spot, const char *name, bool is_local)
{
    Page *page = spot->page;
    const char *id = format("c.%s", slug(name));
    if (!strings_contain(spot->ids, id))
        PUSH(spot->ids, id = take_anchor(page, id));
    const char *url = format("%s#%s", page->url, id);
    spot->defines = name;
    map_put(&page->names, name, url);
    if (!is_local && page->part)
        map_add(&page->part->names, name, url);
    return url;
}

void anchor_definition(Page *page, const Line *line)
{
    const char *name = name_defined(line);
    if (!name)
        return;
    const bool is_test = starts_with(line->text, "START_TEST(");
    const bool is_local = is_test || starts_with(line->text, "static ");
    const char *url = define_name(&page->spots[line->number], name, is_local);
    if (!is_local || starts_with(line->text, "static inline "))
        map_put(&page->shared, name, url);
    if (is_test && !(page->part && page->part->apart))
        map_add(&page->site->names, name, url);
}

static void add_includes(Page *page, const Page *from, const Map *headers)
{
    EACH (line, from->document->lines) {
        if (!starts_with(line->text, "#include \"") || !line->block || !line->block->name)
            continue;
        const char *name = replace_all(split(line->text, '"').at[1], "../", "");
        const Page *home = map_get(headers, format("%p %s", (void *)from->part, name));
        if (home || (home = map_get(headers, name)))
            map_put(&page->included, home->url, home);
    }
}

void follow_includes(const Site *site)
{
    Map headers = {0};
    EACH (chunk, site->project->chunks) {
        const Page *home = page_of(site, (*chunk)->blocks.at[0]->document->path);
        for (const char *at = (*chunk)->name; ends_with(at, ".h") && (at = strchr(at, '/'));) {
            map_put(&headers, ++at, home);
            map_put(&headers, format("%p %s", (void *)home->part, at), home);
        }
    }
    EACH (entry, site->pages_by_path.entries) {
        Page *page = entry->value;
        map_put(&page->included, page->url, page);
        for (size_t i = 0; i < page->included.entries.count; i++)
            add_includes(page, page->included.entries.at[i].value, &headers);
    }
}

const char *url_of_name(const Page *page, const char *name)
{
    const char *url = map_get(&page->names, name);
    for (size_t i = 0; !url && i < page->included.entries.count; i++)
        url = map_get(&((const Page *)page->included.entries.at[i].value)->shared, name);
    if (!url && page->part)
        url = map_get(&page->part->names, name);
    if (!url && !(page->part && page->part->apart))
        url = map_get(&page->site->names, name);
    return url;
}
