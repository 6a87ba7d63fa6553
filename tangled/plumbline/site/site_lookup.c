/* Generated from spec/compiler/site/92-site-lookup.nw; edit that file, not this one. */
#include "site/site.h"

#include <string.h>

/* The cited branches of each function, as arrays by the function's address. */
static json_t *branches_by_function(const Site *site)
{
    json_t *functions = json_object();
    EACH_MEMBER (branch, site->index, "branches") {
        EACH_MEMBER (citation, branch, "citations") {
            const char *entry = member_text(citation, "retail_address");
            if (*entry && !json_object_get(functions, entry))
                json_object_set_new(functions, entry, json_array());
            for (size_t i = 0; *entry && (i == 0 || i < tree_count(citation, "lines")); i++)
                json_array_append_new(json_object_get(functions, entry),
                    json_pack("[s I s s]", member_text(citation, "address"),
                        json_integer_value(json_array_get(json_object_get(citation, "lines"), i)),
                        url_of_branch(site, branch) + 1, label_of_branch(branch)));
        }
    }
    return functions;
}

static void add_retail(const Site *site, json_t *lookup)
{
    json_t *branches = branches_by_function(site);
    json_t *builds = json_pack("[s]", site_setting(site, "build", "")), *retail = json_array();
    Map named = {0};
    EACH_MEMBER (symbol, site->index, "retail") {
        json_t *others = json_object_get(symbol, "other_addresses");
        for (void *at = json_object_iter(others); at; at = json_object_iter_next(others, at))
            map_put(&named, json_object_iter_key(at), others);
    }
    EACH (build, named.entries) {
        json_array_append_new(builds, json_string(build->key));
    }
    EACH_MEMBER (symbol, site->index, "retail") {
        const char *address = member_text(symbol, "address");
        json_t *addresses = json_pack("[s]", address), *cited = json_object_get(branches, address);
        for (size_t i = 1; i < json_array_size(builds); i++)
            json_array_append_new(addresses,
                json_string(member_text(json_object_get(symbol, "other_addresses"),
                    json_string_value(json_array_get(builds, i)))));
        json_array_append_new(retail,
            json_pack("{s:s, s:s, s:o, s:i, s:[i i], s:o}", "name", member_text(symbol, "name"),
                "url", (const char *)map_get(&site->entries, address) + 1, "addresses", addresses,
                "size", member_int(symbol, "size"),
                "lines", member_int(symbol, "first_line"), member_int(symbol, "last_line"),
                "branches",
                cited ? json_incref(cited) : json_array()));
    }
    json_object_set_new(lookup, "builds", builds);
    json_object_set_new(lookup, "retail", retail);
}

static void add_entry(json_t *list, const char *first, const char *second, const char *third,
    const char *url)
{
    json_array_append_new(list, json_pack("[s s s s]", first, second, third, url + 1));
}

static void add_names(const Site *site, const Page *page, json_t *names)
{
    if (page->row)
        add_entry(names, "row", page->label, page->title, page->url);
    else
        add_entry(names, "page", page->title, page->part ? page->part->title : "", page->url);
    EACH (name, page->names.entries) {
        add_entry(names, "C", name->key, page->title, name->value);
    }
    for (size_t i = 0; page->document && i < page->document->blocks.count; i++) {
        const Block *block = &page->document->blocks.at[i];
        const Chunk *chunk = block->name ? project_chunk(site->project, block->name) : NULL;
        if (chunk && chunk->blocks.at[0] == block)
            add_entry(names, "chunk", block->name, page->title, url_of_block(site, block));
    }
}

static const char *without_marks(const char *markup)
{
    const Strings words = split_words(html_plain(markup));
    Strings kept = {0};
    EACH (word, words) {
        if (!starts_with(*word, BLOCK_MARK))
            PUSH(kept, *word);
    }
    return join(kept, " ");
}

static void add_sections(const Page *page, json_t *sections)
{
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    const char *heading = "", *url = page->url, *start = page->prose;
    for (size_t i = 0; start; i++) {
        const Heading *next = i < page->headings.count ? &page->headings.at[i] : NULL;
        const char *end = next ? strstr(start, format(" id=\"%s\"", next->id)) : NULL;
        const char *markup = end ? copy_text(start, (size_t)(end - start)) : start;
        add_entry(sections, title, heading, without_marks(markup), url);
        start = end ? strstr(end, "</h") : NULL;
        heading = next ? next->text : "";
        url = next ? format("%s#%s", page->url, next->id) : url;
    }
}

static void publish_json(Site *site, const char *url, const char *before, const json_t *value,
    const char *after)
{
    Buffer *file = NEW(Buffer);
    buffer_printf(file, "%s%s%s\n", before, json_dumps(value, JSON_COMPACT), after);
    map_put(&site->files, url, file);
}

void add_data_files(Site *site)
{
    json_t *names = json_array(), *sections = json_array();
    EACH (page, site->pages) {
        add_names(site, *page, names);
        add_sections(*page, sections);
    }
    EACH (entry, site->evidence.entries) {
        const char *kind = copy_text(entry->key, strcspn(entry->key, "-"));
        add_entry(names, kind, member_text(entry->value, "id"),
            member_text(entry->value, equal(kind, "guard") ? "never" : "statement"),
            url_of_fact(site, entry->value));
    }
    json_t *lookup = json_pack("{s:s, s:o, s:o}", "base", site_setting(site, "base", ""), "names",
        names, "sections", sections);
    add_retail(site, lookup);
    publish_json(site, "/lookup-data.js", "window.plumblineLookup = ", lookup, ";");
    EACH_MEMBER (branch, site->index, "branches") {
        json_object_set_new((json_t *)branch, "url", json_string(url_of_branch(site, branch) + 1));
    }
    EACH_MEMBER (symbol, site->index, "retail") {
        json_object_set_new((json_t *)symbol, "url",
            json_string((const char *)map_get(&site->entries, member_text(symbol, "address")) + 1));
    }
    publish_json(site, "/index.json", "", site->index, "");
    if (site->coverage)
        publish_json(site, "/coverage.json", "", site->coverage, "");
}
