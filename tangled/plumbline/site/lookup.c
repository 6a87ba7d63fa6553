/* Generated from spec/compiler/site/70-lookup.nw; edit that file, not this one. */
#include "index/model_json.h"
#include "site/html.h"

static json_t *symbol_json(const Site *site, const Symbol *symbol, Strings builds)
{
    json_t *addresses = json_pack("[s]", address_text(symbol->address)), *asides = json_array();
    for (size_t i = 1; i < builds.count; i++) {
        const char *address = "";
        EACH (other, symbol->other_addresses)
            if (other->address && equal(other->build, builds.at[i]))
                address = address_text(other->address);
        json_array_append_new(addresses, json_string(address));
    }
    if (symbol->aside)
        json_array_append_new(asides,
            json_pack("[i i s s]", symbol->first_line, symbol->last_line, url_of_symbol(symbol, 0) + 1,
                reason_in_full(site->model, symbol->aside)));
    EACH (decision, symbol->decisions)
        if (decision->account == ACCOUNT_ASIDE && decision->aside && !symbol->aside)
            json_array_append_new(asides,
                json_pack("[i i s s]", decision->first_line, decision->last_line,
                    url_of_symbol(symbol, decision->first_line) + 1,
                    reason_in_full(site->model, decision->aside)));
    return json_pack("{ss ss so si s[ii] s[] so}", "name", symbol->name, "url",
        url_of_symbol(symbol, 0) + 1, "addresses", addresses, "size", (int)symbol->size, "lines",
        symbol->first_line, symbol->last_line, "branches", "asides", asides);
}

static void add_retail(const Site *site, json_t *lookup)
{
    const Symbols *symbols = &site->model->symbols;
    Strings builds = STRINGS(site_setting(site, "build", ""));
    EACH (symbol, symbols->list)
        EACH (other, symbol->other_addresses)
            strings_add_once(&builds, other->build);
    json_t *retail = json_array();
    EACH (symbol, symbols->list)
        json_array_append_new(retail, symbol_json(site, symbol, builds));
    EACH (branch, site->model->branches)
        EACH (citation, (*branch)->citations)
            for (size_t i = 0; (*citation)->symbol && i < MAX((*citation)->lines.count, 1); i++)
                tree_add(json_array_get(retail, (size_t)((*citation)->symbol - symbols->list.at)),
                    "branches",
                    json_pack("[s i s s]", address_text((*citation)->address),
                        (*citation)->lines.count ? (*citation)->lines.at[i] : 0,
                        site->branch_urls[(*branch)->number] + 1, branch_label(*branch)));
    tree_set(tree_set(lookup, "builds", tree_strings(builds)), "retail", retail);
}

static void add_entry(json_t *list, const char *first, const char *second, const char *third,
    const char *url)
{
    json_array_append_new(list, json_pack("[s s s s]", first, second, third, url + 1));
}

static void add_names(const Page *page, json_t *names)
{
    if (page->row)
        add_entry(names, "row", page->label, page->title, page->url);
    else
        add_entry(names, "page", page->title, page->part ? page->part->title : "", page->url);
    EACH (name, page->names.entries)
        add_entry(names, "C", name->key, page->title, name->value);
    for (size_t i = 0; page->document && i < page->document->blocks.count; i++) {
        const Block *block = &page->document->blocks.at[i];
        const Chunk *chunk = block->name ? project_chunk(page->site->project, block->name) : NULL;
        if (chunk && chunk->blocks.at[0] == block)
            add_entry(names, "chunk", block->name, page->title, url_of_chunk(page->site, chunk));
    }
}

static void add_evidence(const Site *site, json_t *names)
{
    EACH (name, site->model->names)
        add_entry(names, "retail", name->theirs, format("here, %s", name->ours),
            url_of_place(site, name->place));
    EACH (claim, site->model->claims)
        add_entry(names, "claim", (*claim)->block.id, (*claim)->statement,
            url_of_place(site, (*claim)->block.place));
    EACH (pin, site->model->byte_pins)
        add_entry(names, "bytes", (*pin)->block.id, "", url_of_place(site, (*pin)->block.place));
    EACH (guard, site->model->guards)
        add_entry(names, "guard", (*guard)->block.id, (*guard)->never,
            url_of_place(site, (*guard)->block.place));
}

static void add_sections(const Page *page, json_t *sections)
{
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    EACH (section, page->sections)
        if (page->document && (section->words.size || (!page->generate && !page->subject)))
            add_entry(sections, title, section->heading, trim(buffer_text(&section->words)),
                section->id ? format("%s#%s", page->url, section->id) : page->url);
}

static void publish_json(Site *site, const char *url, const char *before, const json_t *value,
    const char *after)
{
    Buffer *file = MAP_AT(&site->files, url, Buffer);
    *file = (Buffer){0};
    EACH (text, STRINGS(before, json_dumps(value, JSON_COMPACT), after))
        buffer_add(file, *text);
}

void add_data_files(Site *site)
{
    json_t *names = json_array(), *sections = json_array();
    EACH (page, site->pages) {
        add_names(*page, names);
        add_sections(*page, sections);
    }
    add_evidence(site, names);
    json_t *lookup = json_pack("{ss so so so}", "base", site_setting(site, "base", ""), "names", names,
        "sections", sections, "apart", tree_strings(yaml_list(site->project->settings, "site.apart")));
    add_retail(site, lookup);
    publish_json(site, "/lookup-data.js", "window.plumblineLookup = ", lookup, ";\n");
    json_t *index = model_json(site->model);
    EACH (branch, site->model->branches)
        tree_set(json_array_get(json_object_get(index, "branches"), (*branch)->number), "url",
            json_string(site->branch_urls[(*branch)->number] + 1));
    for (size_t i = 0; i < site->model->symbols.list.count; i++)
        tree_set(json_array_get(json_object_get(index, "retail"), i), "url",
            json_string(url_of_symbol(&site->model->symbols.list.at[i], 0) + 1));
    publish_json(site, "/index.json", "", index, "\n");
    if (site->coverage)
        publish_json(site, "/coverage.json", "", site->coverage->json, "\n");
}
