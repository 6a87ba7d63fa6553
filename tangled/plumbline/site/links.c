/* Generated from spec/compiler/site/28-links.nw; edit that file, not this one. */
#include "site/html.h"

Place place_of_text(const Page *page, const char *text)
{
    EACH (line, page->document->lines) {
        const char *found = line->block && !line->block->name ? strstr(line->text, text) : NULL;
        if (found)
            return (Place){page->document->path, line->number, (int)(found - line->text) + 1};
    }
    return in_file(page->document->path);
}

static const char *unescaped(const char *url)
{
    const char *plain = kept(g_uri_unescape_string(url, NULL));
    return plain ? plain : url;
}

/* A link's path as a path from the project's top, or null if it leaves the project. */
static const char *path_from(const Page *page, const char *link)
{
    const char *folder = link[0] == '/' ? "" : path_folder(page->document->path);
    const char *path =
        kept(g_canonicalize_filename(format("/\x7f/%s/%s", folder, unescaped(link)), NULL));
    return path_is_under(path, "/\x7f") ? path + 2 + (path[2] == '/') : NULL;
}

/* The URL for a path: "" if the file is not on the site, null if there is no such file. */
static const char *url_of_path(const Site *site, const char *path, const char *fragment)
{
    const Page *page = page_of(site, path);
    const char *folder = starts_with(path, "spec/") ? path + strlen("spec/") : path;
    if (!page)
        page = map_get(&site->pages_by_url, format("/%s/index.html", folder));
    if (page)
        return format("%s%s", page->url, fragment);
    const Chunk *root = project_chunk(site->project, path);
    if (root)
        return url_of_chunk(site, root);
    if (!real_path(project_path(site->project, path)))
        return NULL;
    const char *source = site_setting(site, "source", "");
    return starts_with(source, "http") ? format("%s%s%s", source, path, fragment) : "";
}

static const char *url_of_link(const Page *page, const char *link)
{
    const size_t size = strcspn(link, ":/#");
    const char *scheme = link[size] == ':' ? copy_text(link, size) : NULL, *rest = link + size + 1;
    if (link[0] == '#' || equal(scheme, "https") || equal(scheme, "http") || equal(scheme, "mailto"))
        return link;
    if (equal(scheme, "site"))
        return format("/%s", rest + strspn(rest, "/\\ \t"));
    if (scheme && !regex_matches(scheme, "^(claim|refuted|bytes|guard)$"))
        return "";
    if (scheme) {
        const EvidenceBlock *block = map_get(&page->site->model->evidence,
            format("%s-%s", equal(scheme, "refuted") ? "claim" : scheme, rest));
        return block ? url_of_place(page->site, block->place) : NULL;
    }
    const char *path = path_from(page, text_until(link, "#"));
    return path ? url_of_path(page->site, path, link + strcspn(link, "#")) : NULL;
}

static const char *take_link(const Page *page, const char *link)
{
    const char *url = url_of_link(page, link);
    if (!url)
        report_error(place_of_text(page, link), "dead-link", "nothing is at '%s'", link);
    else if (url[0] == '/' || url[0] == '#')
        PUSH(page->site->links, (Link){page, link, format("%s%s", url[0] == '#' ? page->url : "", url)});
    return url;
}

static const char *take_picture(const Page *page, const char *link)
{
    Site *site = page->site;
    const char *path = path_from(page, link);
    Buffer *picture = NEW(Buffer);
    if (!path || !regex_matches(path, "\\.(png|jpe?g|gif|webp)$") ||
        !read_bytes(project_path(site->project, path), TEXT_FILE_LIMIT, picture)) {
        report_error(place_of_text(page, link), "dead-link",
            "no PNG, JPEG, GIF or WebP picture is at '%s'", link);
        return NULL;
    }
    PUSH(site->pictures, path);
    const char *url = format("/pictures/%s%s", distinct_slug(path, site->pictures), strrchr(path, '.'));
    map_put(&site->files, url, picture);
    return url;
}

void check_links(const Site *site)
{
    EACH (link, site->links) {
        const char *file = text_until(link->url, "?#");
        const char *anchor = strchr(link->url, '#') ? unescaped(strchr(link->url, '#') + 1) : "";
        const Page *target = map_get(&site->pages_by_url, file);
        if (!map_get(&site->files, file) || (*anchor && !target)) {
            report_error(place_of_text(link->page, link->typed), "dead-link", "the site has no '%s'",
                link->url + 1);
        } else if (*anchor && !map_get(&target->anchors, anchor)) {
            Strings anchors = {0};
            EACH (entry, target->anchors.entries)
                PUSH(anchors, entry->key);
            report_error(place_of_text(link->page, link->typed), "dead-anchor", "%s has no anchor '%s'%s",
                target->document ? target->document->path : file + 1, anchor,
                did_you_mean(anchor, anchors));
        }
    }
}

static const char *url_of_word(const Page *page, const char *word)
{
    const Row *row = project_row(page->site->project, word);
    if (row)
        return row == page->row ? NULL : url_of_row(page->site, row);
    return starts_with(word, "@0x") ? url_of_reference(page->site, word) : NULL;
}

static const char *url_of_span(const Page *page, const char *span)
{
    const char *name = ends_with(span, "()") ? copy_text(span, strlen(span) - 2) : span;
    const Chunk *root = project_chunk(page->site->project, span);
    if (root && root->is_root)
        return url_of_chunk(page->site, root);
    const char *url = url_of_reference(page->site, span);
    url = url || strlen(name) <= 2 ? url : url_of_name(page, name);
    return url ? url : url_of_word(page, span);
}

void write_name(Page *page, const char *name)
{
    const char *url = url_of_span(page, name);
    if (url)
        html(page, "<a href=\"%s\"><code>%s</code></a>", url, name);
    else
        html(page, "<code>%s</code>", name);
    write_decompile_links(page, name);
}

void write_linked_text(Page *page, const char *text)
{
    const char *letters = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "@_-", *plain = text;
    for (size_t size = 0; *text; text += size) {
        const char *close = *text == '`' ? strchr(text + 1, '`') : NULL;
        size = close ? (size_t)(close + 1 - text) : MAX(strspn(text, letters), 1);
        const bool candidate = size > 1 && (*text == '@' || g_ascii_isdigit(text[size - 1]));
        const char *url = candidate ? url_of_word(page, copy_text(text, size)) : NULL;
        if (!close && !url)
            continue;
        html(page, "%s", copy_text(plain, (size_t)(text - plain)));
        if (close)
            write_name(page, copy_text(text + 1, size - 2));
        else
            html(page, "<a class=\"whole\" href=\"%s\">%s</a>", url, copy_text(text, size));
        plain = text + size;
    }
    html(page, "%s", plain);
}

Strings addresses_of(Page *page, const char *kind, const char *text)
{
    const char *url = NULL;
    if (equal(kind, "decompile"))
        return decompile_urls(page->site, text);
    if (equal(kind, "link"))
        url = take_link(page, text);
    else if (equal(kind, "picture"))
        url = take_picture(page, text);
    else if (equal(kind, "name"))
        url = url_of_span(page, text);
    else if (equal(kind, "word"))
        url = url_of_word(page, text);
    else if (equal(kind, "anchor"))
        url = map_get(&page->headings, text);
    return STRINGS(url && *url ? url : NULL);
}
