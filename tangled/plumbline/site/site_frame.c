/* Generated from spec/compiler/site/93-site-frame.nw; edit that file, not this one. */
#include "site/site.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void read_theme_in(Site *site, const char *folder)
{
    Strings names = STRINGS("page.html", "prose.lua");
    const Strings assets = list_files(path_join(folder, "assets"), "");
    EACH (asset, assets) {
        PUSH(names, format("assets/%s", *asset));
    }
    EACH (name, names) {
        Buffer *file = NEW(Buffer);
        if (map_get(&site->theme, *name) ||
            !read_bytes(path_join(folder, *name), TEXT_FILE_LIMIT, file))
            continue;
        map_put(&site->theme, *name, file);
        if (starts_with(*name, "assets/"))
            map_put(&site->files, format("/%s", *name), file);
    }
}

bool read_theme(Site *site)
{
    char program[PATH_MAX];
    const char *bin = realpath("/proc/self/exe", program) ? path_folder(program) : "/usr/local/bin";
    const char *installed = path_join(path_folder(bin), "share/plumbline/site");
    read_theme_in(site, project_path(site->project, "site"));
    const char *build = bin; /* of a program that runs where it was built */
    while (!equal(build, "/") && !equal(path_name(build), "build"))
        build = path_folder(build);
    read_theme_in(site, is_folder(installed) ? installed : path_join(build, "../site"));
    if (map_get(&site->theme, "page.html") && map_get(&site->theme, "prose.lua"))
        return true;
    report_failure(NOWHERE, "theme",
        "the site's theme is missing: page.html and prose.lua are neither in site/ nor in %s",
        installed);
    return false;
}

static Buffer sections_of(const Site *site, const Page *page)
{
    Buffer out = {0};
    EACH (part, site->parts) {
        html(&out, "<a href=\"%s\"", (*part)->pages.at[0]->url);
        buffer_add(&out, *part == page->part ? " aria-current=\"true\"" : "");
        html(&out, ">%s</a>", (*part)->title);
    }
    return out;
}

static void list_page(Buffer *out, const Page *listed, const Page *page)
{
    if (listed->group)
        html(out, "<li class=\"group\">%s</li>\n", listed->group);
    html(out, "<li><a href=\"%s\"", listed->url);
    buffer_add(out, listed == page ? " aria-current=\"page\">" : ">");
    if (*listed->label)
        html(out, "<span class=\"number\">%s</span>", listed->label);
    html(out, "%s</a>",
        listed->part && listed == listed->part->pages.at[0] ? "Overview" : listed->title);
    if (listed == page && page->headings.count > 0) {
        html(out, "<ol>");
        EACH (heading, page->headings) {
            html(out, "<li class=\"%s\"><a href=\"#%s\">%s</a></li>",
                heading->minor ? "minor" : "major", heading->id, heading->text);
        }
        html(out, "</ol>");
    }
    html(out, "</li>\n");
}

/* A page lists the overview and this many pages on either side; the overview lists them all. */
#define NEIGHBOURS 100

#define MOST_LISTED 128

static Buffer contents_of(const Site *site, const Page *page)
{
    Buffer out = {0};
    size_t at = 0;
    while (page->part && at < page->part->pages.count && page->part->pages.at[at] != page)
        at++;
    html(&out, "<h2>%s</h2><ol>\n", page->part ? page->part->title : site->title);
    list_page(&out, page->part ? page->part->pages.at[0] : page, page);
    const size_t count = page->part ? page->part->pages.count : 0;
    const size_t end =
        count - page->position > MOST_LISTED / 2 ? page->position + MOST_LISTED / 2 : count;
    const size_t first = end > MOST_LISTED ? end - MOST_LISTED : 1;
    for (size_t i = first; i < count && i < first + MOST_LISTED; i++)
        list_page(&out, page->part->pages.at[i], page);
    html(&out, "</ol>");
    return out;
}

static Buffer pager_of(const Page *page)
{
    Buffer out = {0};
    const size_t count = page->part ? page->part->pages.count : 0;
    const Page *before =
        count > 0 && page->position > 0 ? page->part->pages.at[page->position - 1] : NULL;
    const Page *after = page->position + 1 < count ? page->part->pages.at[page->position + 1] : NULL;
    if (before)
        html(&out, "<a rel=\"prev\" href=\"%s\"><small>Previous</small>%s</a>", before->url,
            before->title);
    if (after)
        html(&out, "<a rel=\"next\" href=\"%s\"><small>Next</small>%s</a>", after->url, after->title);
    return out;
}

/* Appends what belongs in a slot; false if there is no slot of that name. */
static bool fill_slot(const Site *site, const Page *page, const char *slot, const char *root,
    Buffer *out)
{
    const bool front = page == site->pages.at[0];
    const char *title = page->row ? format("%s: %s", page->label, page->title) : page->title;
    if (equal(slot, "root") || equal(slot, "site")) {
        html(out, "%s", equal(slot, "root") ? root : site->title);
    } else if (equal(slot, "kind")) {
        html(out, "%s", front ? "front" : format("in-%s", page->part ? page->part->name : "top"));
    } else if (equal(slot, "pagetitle")) {
        html(out, "%s", equal(title, site->title) ? title : format("%s · %s", title, site->title));
    } else if (equal(slot, "body")) {
        if (page->part && page != page->part->pages.at[0])
            html(out, "<p class=\"kicker\"><a href=\"%s\">%s</a>%s%s</p>\n", page->part->pages.at[0]->url,
                page->part->title, *page->label ? " · " : "", page->label);
        html(out, "<h1>%s</h1>\n", page->title);
        buffer_add(out, buffer_text(&page->body));
    } else if (equal(slot, "footer")) {
        html(out, "%s", site_setting(site, "footer", ""));
        if (page->document)
            html(out, " Woven from <code>%s</code>.", page->document->path);
    } else if (equal(slot, "sections") || equal(slot, "contents") || equal(slot, "pager")) {
        const Buffer made = equal(slot, "pager") ? pager_of(page) : equal(slot, "contents") ? contents_of(site, page)
                                                                                            : sections_of(site, page);
        buffer_add(out, buffer_text(&made));
    } else {
        return false;
    }
    return true;
}

static const char *framed(const Site *site, const Page *page, const char *root)
{
    Buffer out = {0};
    buffer_reserve(&out, page->body.size + 32768);
    const char *at = buffer_text(map_get(&site->theme, "page.html"));
    for (const char *sign = NULL; (sign = strchr(at, '$'));) {
        const size_t size = strspn(sign + 1, "abcdefghijklmnopqrstuvwxyz");
        buffer_add_bytes(&out, at, (size_t)(sign - at));
        const bool filled =
            sign[1 + size] == '$' && fill_slot(site, page, copy_text(sign + 1, size), root, &out);
        buffer_add(&out, filled ? "" : "$");
        at = sign + (filled ? size + 2 : 1);
    }
    buffer_add(&out, at);
    return buffer_text(&out);
}

/* A link from a page: where it leads from the site's top, and what its author typed, if anything. */
typedef struct {
    const Page *page;
    const char *url, *typed;
} Link;

typedef struct {
    Map links; /* from a URL to the first Link that leads there */
    Map targets; /* the set of each page's URL, `#` and id */
} LinkCheck;

static void note_link(LinkCheck *check, const Page *page, const char *url, const char *typed)
{
    const char *key = url[0] == '#' ? format("%s%s", page->url, url) : url;
    Link *link = NEW(Link);
    *link = (Link){page, key, url[0] == '#' ? url : typed};
    if (key[0] == '/' && (link->typed || !map_get(&check->links, key)))
        map_put(&check->links, link->typed ? format("%s %s", page->url, key) : key, link);
}

static Buffer *finish_page(LinkCheck *check, const Page *page, const char *markup, const char *root)
{
    Buffer *out = NEW(Buffer);
    buffer_reserve(out, strlen(markup) + strlen(markup) / 16);
    const char *typed = NULL, *done = markup;
    for (const char *at = markup; (at = strstr(at, "=\""));) {
        const char *name = at, *value = at + 2, *end = strchrnul(value, '"');
        while (name > markup && name[-1] != ' ')
            name--;
        at = *end ? end + 1 : end;
        if (starts_with(name, "id=")) {
            map_put(&check->targets, format("%s#%.*s", page->url, (int)(end - value), value), page);
        } else if (starts_with(name, "data-typed=")) {
            typed = html_plain(copy_text(value, (size_t)(end - value)));
            buffer_add_bytes(out, done, (size_t)(name - done - 1));
            done = at;
        } else if (starts_with(name, "href=") || starts_with(name, "src=")) {
            note_link(check, page, copy_text(value, (size_t)(end - value)), typed);
            typed = NULL;
            if (*value == '/') {
                buffer_add_bytes(out, done, (size_t)(value - done));
                buffer_add(out, root);
                done = value + 1;
            }
        }
    }
    buffer_add(out, done);
    return out;
}

static void check_link(const Site *site, const LinkCheck *check, const Link *link)
{
    const char *file = copy_text(link->url, strcspn(link->url, "?#"));
    const char *fragment = html_decode_url(strchrnul(link->url, '#'));
    const bool exists = map_get(&site->files, file) != NULL;
    if (exists && (strlen(fragment) <= 1 || map_get(&check->targets, format("%s%s", file, fragment))))
        return;
    const Place place = place_of_text(link->page, link->typed ? link->typed : link->url);
    const Page *target = map_get(&site->pages_by_url, file);
    if (!exists || !target) {
        report_error(place, "dead-link", "the site has no '%s'", link->url + 1);
        return;
    }
    Strings anchors = {0};
    EACH (anchor, target->anchors.entries) {
        PUSH(anchors, anchor->key);
    }
    report_error(place, "dead-anchor", "%s has no anchor '%s'%s",
        target->document ? target->document->path : file + 1,
        fragment + 1, did_you_mean(fragment + 1, anchors));
}

void frame_pages(Site *site)
{
    LinkCheck check = {0};
    EACH (page, site->pages) {
        Buffer root = {0};
        buffer_add(&root, "./");
        for (const char *at = (*page)->url; (at = strchr(at + 1, '/'));)
            buffer_add(&root, "../");
        const char *up = root.size > 2 ? root.data + 2 : root.data;
        map_put(&site->files, (*page)->url, finish_page(&check, *page, framed(site, *page, up), up));
    }
    EACH (link, check.links.entries) {
        check_link(site, &check, link->value);
    }
}
