/* Generated from spec/compiler/site/12-site.nw; edit that file, not this one. */
#include "site/site.h"

const char *site_setting(const Site *site, const char *key, const char *otherwise)
{
    return yaml_text(site->project->settings, format("site.%s", key), otherwise);
}

Strings site_setting_keys(const Site *site, const char *key)
{
    Strings keys = {0};
    json_t *mapping = yaml_get(site->project->settings, format("site.%s", key));
    for (void *at = json_object_iter(mapping); at; at = json_object_iter_next(mapping, at))
        PUSH(keys, json_object_iter_key(at));
    return keys;
}

Page *add_page(Site *site, Part *part, const char *url, const char *title)
{
    Page *page = map_get(&site->pages_by_url, url);
    if (page)
        return page;
    page = NEW_WITH(Page, site, url, .root = "./", .title = title, .label = "", .part = part);
    for (const char *at = url; (at = strchr(at + 1, '/'));)
        page->root = format("../%s", equal(page->root, "./") ? "" : page->root);
    PUSH(site->pages, page);
    map_put(&site->pages_by_url, url, page);
    if (part) {
        page->position = part->pages.count;
        PUSH(part->pages, page);
    }
    return page;
}

Page *page_of(const Site *site, const char *path)
{
    return path ? map_get(&site->pages_by_path, path) : NULL;
}

const char *take_anchor(Page *page, const char *wanted)
{
    const char *id = wanted;
    for (int n = 2; !map_add(&page->anchors, id, id); n++)
        id = format("%s-%d", wanted, n);
    return id;
}
