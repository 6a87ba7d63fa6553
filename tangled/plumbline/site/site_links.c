/* Generated from spec/compiler/site/85-site-links.nw; edit that file, not this one. */
#include "site/site.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Place place_of_text(const Page *page, const char *text)
{
    if (!page->document)
        return in_file(format(SITE_FOLDER "%s", page->url));
    EACH (line, page->document->lines) {
        const char *found = line->block && !line->block->name ? strstr(line->text, text) : NULL;
        if (found)
            return (Place){page->document->path, line->number, (int)(found - line->text) + 1};
    }
    return in_file(page->document->path);
}

/* A path from a document as a path from the project's top, or null if it leaves the project. */
static const char *path_from(const Document *document, const char *path)
{
    const Strings steps =
        split(path[0] == '/' ? path : format("%s/%s", path_folder(document->path), path), '/');
    Strings kept = {0};
    EACH (step, steps) {
        if (!equal(*step, "..") && !equal(*step, ".") && **step)
            PUSH(kept, *step);
        else if (equal(*step, "..") && kept.count-- == 0)
            return NULL;
    }
    return join(kept, "/");
}

/* The URL for a path: "" if the file is not on the site, null if there is no such file. */
static const char *url_of_path(const Site *site, const char *path, const char *fragment)
{
    const Page *page = map_get(&site->pages_by_path, path);
    const char *folder = starts_with(path, "spec/") ? path + strlen("spec/") : path;
    if (!page)
        page = map_get(&site->pages_by_url, format("/%s/index.html", folder));
    if (page)
        return format("%s%s", page->url, fragment);
    const Chunk *root = project_chunk(site->project, path);
    if (root)
        return url_of_block(site, root->blocks.at[0]);
    if (!file_exists(project_path(site->project, path)) &&
        !is_folder(project_path(site->project, path)))
        return NULL;
    const char *source = site_setting(site, "source", "");
    return starts_with(source, "http") ? format("%s%s%s", source, path, fragment) : "";
}

static const char *url_of_link(const Site *site, const Page *page, const char *link)
{
    const size_t size = strcspn(link, ":/#");
    const char *scheme = link[size] == ':' ? copy_text(link, size) : NULL;
    if (link[0] == '#' || equal(scheme, "https") || equal(scheme, "http") || equal(scheme, "mailto"))
        return link;
    if (equal(scheme, "site"))
        return format("/%s", link + size + 1 + strspn(link + size + 1, "/\\ \t"));
    if (scheme) {
        const char *anchor =
            format("%s-%s", equal(scheme, "refuted") ? "claim" : scheme, link + size + 1);
        const json_t *fact = map_get(&site->evidence, anchor);
        return fact ? url_of_fact(site,
                          fact)
            : strings_contain(STRINGS("claim", "refuted", "bytes", "guard"), scheme)
            ? NULL
            : "";
    }
    const char *fragment = strchrnul(link, '#');
    const char *path =
        path_from(page->document, html_decode_url(copy_text(link, (size_t)(fragment - link))));
    return path ? url_of_path(site, path, fragment) : NULL;
}

static void write_link(const Site *site, Page *page, const char *tag)
{
    const char *link = html_attribute(tag, "href");
    const char *url = link ? url_of_link(site, page, link) : "";
    if (!url)
        report_error(place_of_text(page, link), "dead-link", "nothing is at '%s'", link);
    if (link && link[0] == '#')
        buffer_add(&page->body, tag);
    else if (url && *url)
        html(&page->body, "<a data-typed=\"%s\" href=\"%s\">", link, url);
    else
        html(&page->body, "<a>");
}

static void write_image(Site *site, Page *page, const char *tag)
{
    const char *link = html_attribute(tag, "src");
    const char *alt = html_attribute(tag, "alt");
    const char *path = link ? path_from(page->document, html_decode_url(link)) : NULL;
    const char *kind = path ? strrchr(path, '.') : NULL;
    Buffer *picture = NEW(Buffer);
    if (!kind || !strings_contain(STRINGS(".png", ".jpg", ".jpeg", ".gif", ".webp"), kind) ||
        !read_bytes(project_path(site->project, path), TEXT_FILE_LIMIT, picture)) {
        report_error(place_of_text(page, link ? link : "!["), "dead-link",
            "no PNG, JPEG, GIF or WebP picture is at '%s'", link ? link : "");
        return;
    }
    const char *url = format("/pictures/%s%s", html_slug(path), kind);
    map_put(&site->files, url, picture);
    html(&page->body, "<img src=\"%s\" alt=\"%s\">", url, alt ? alt : "");
}

static const char *url_of_word(const Site *site, const Page *page, const char *word)
{
    const Row *row = project_row(site->project, word);
    if (row)
        return row == page->row ? NULL : url_of_row(site, row);
    return starts_with(word, "@0x") ? url_of_address(site, word + 1) : NULL;
}

/* Copies text that is already escaped, with links on the words that name something. */
static void link_words(const Site *site, Page *page, const char *text)
{
    while (*text) {
        size_t size = 0;
        while (isalnum((unsigned char)text[size]) || (text[size] && strchr("@_-", text[size])))
            size++;
        const bool candidate = size > 1 && (text[0] == '@' || isdigit((unsigned char)text[size - 1]));
        const char *url = candidate ? url_of_word(site, page, copy_text(text, size)) : NULL;
        size += size == 0;
        if (url)
            html(&page->body, "<a class=\"whole\" href=\"%s\">", url);
        buffer_add_bytes(&page->body, text, size);
        buffer_add(&page->body, url ? "</a>" : "");
        text += size;
    }
}

static const char *url_of_span(const Site *site, const Page *page, const char *span)
{
    const char *name = ends_with(span, "()") ? copy_text(span, strlen(span) - 2) : span;
    const char *address = strstr(span, "@0x");
    const Chunk *root = project_chunk(site->project, span);
    if (address || starts_with(span, "0x"))
        return url_of_address(site, address ? address + 1 : span);
    if (span[0] == 'L' && isdigit((unsigned char)span[1]))
        return url_of_decompile_line(site, (int)strtol(span + 1, NULL, 10));
    if (root && root->is_root)
        return url_of_block(site, root->blocks.at[0]);
    const char *url = strlen(name) > 2 ? url_of_name(site, page, name) : NULL;
    return url ? url : url_of_word(site, page, span);
}

void write_name(const Site *site, Page *page, const char *name)
{
    const char *url = url_of_span(site, page, name);
    if (url)
        html(&page->body, "<a href=\"%s\"><code>%s</code></a>", url, name);
    else
        html(&page->body, "<code>%s</code>", name);
}

void write_linked_text(const Site *site, Page *page, const char *text)
{
    const Strings stretches = split(text, '`');
    for (size_t i = 0; i < stretches.count; i++) {
        const bool unclosed = i % 2 == 1 && i + 1 == stretches.count;
        Buffer escaped = {0};
        html(&escaped, "%s%s", unclosed ? "`" : "", stretches.at[i]);
        if (i % 2 == 1 && !unclosed)
            write_name(site, page, stretches.at[i]);
        else
            link_words(site, page, buffer_text(&escaped));
    }
}

static void add_heading(Page *page, int level, const char *id, const char *markup)
{
    html(&page->body, "<h%d id=\"%s\">", level, id);
    buffer_add(&page->body, markup);
    html(&page->body,
        "<a class=\"permalink\" href=\"#%s\" aria-label=\"Link to this section\"></a></h%d>", id,
        level);
    if (level <= 3)
        PUSH(page->headings, (Heading){id, html_plain(markup), level == 3});
}

/* A heading of a generated page, with the anchor that Pandoc would give it. */
void write_heading(Page *page, const char *title)
{
    char *id = format("%s", html_slug(title));
    for (char *at = id; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    Buffer markup = {0};
    html(&markup, "%s", title);
    add_heading(page, 2, take_anchor(page, id), buffer_text(&markup));
}

/* The next line, after `line`, that opens a chunk or one of weave's fences; zero if none does. */
static int next_marked_line(const Page *page, int line, const Block **block)
{
    EACH (candidate, page->document->blocks) {
        *block = candidate;
        if (candidate->name && candidate->line > line)
            return candidate->line;
        if (candidate->name || candidate->lines.count == 0 || LAST(candidate->lines).number <= line)
            continue;
        EACH (prose, candidate->lines) {
            if (prose->number > line && page->spots[prose->number].fence)
                return prose->number;
        }
    }
    return 0;
}

/* Where the walk stands: in Pandoc's HTML, and among the document's marked blocks. */
typedef struct {
    const char *cursor;
    int links_open;
    size_t marks;
    int line;
} ProseWalk;

/* The markup up to a closing tag, past which the walk then stands. */
static const char *take_until(ProseWalk *walk, const char *closing)
{
    const char *start = walk->cursor;
    const char *end = strstr(start, closing);
    walk->cursor = end ? end + strlen(closing) : strchr(start, '\0');
    return end ? copy_text(start, (size_t)(end - start)) : start;
}

static void write_marked(Site *site, Page *page, ProseWalk *walk)
{
    const Block *block = NULL;
    const int line = next_marked_line(page, walk->line, &block);
    take_until(walk, "</p>");
    if (line == 0)
        return;
    walk->line = line;
    walk->marks++;
    if (block->name)
        write_chunk(site, page, block);
    else
        write_card(site, page, page->spots[line].fence);
}

static void write_tag(Site *site, Page *page, ProseWalk *walk, const char *tag)
{
    const char *link = html_is(tag, "a") ? html_attribute(tag, "href") : NULL;
    const char *id = html_attribute(tag, "id");
    if (equal(tag, "<p>") && starts_with(walk->cursor, format(BLOCK_MARK "%zu</p>", walk->marks))) {
        write_marked(site, page, walk);
    } else if (link && starts_with(link, "mention:")) {
        const size_t which = strtoul(link + strlen("mention:"), NULL, 10);
        take_until(walk, "</a>");
        if (which < page->mentions.count)
            write_chunk_name(site, page, page->mentions.at[which]);
    } else if (html_is(tag, "a")) {
        walk->links_open++;
        write_link(site, page, tag);
    } else if (html_is(tag, "img")) {
        write_image(site, page, tag);
    } else if (equal(tag, "<code>") && walk->links_open == 0) {
        write_name(site, page, html_plain(take_until(walk, "</code>")));
    } else if (id && tag[1] == 'h' && isdigit((unsigned char)tag[2])) {
        const char *inside = take_until(walk, format("</h%c>", tag[2]));
        Buffer markup = {0};
        for (HtmlStep step; html_next(&inside, &step);) {
            const bool dropped =
                html_is(step.tag, "a") || html_is(step.tag, "/a") || html_is(step.tag, "img");
            buffer_printf(&markup, "%s%s", step.text, dropped ? "" : step.tag);
        }
        add_heading(page, tag[2] == '1' ? 2 : tag[2] - '0', take_anchor(page, id), buffer_text(&markup));
    } else {
        const char *closing = html_is(tag, "pre") ? "</pre>" : html_is(tag, "math") ? "</math>"
                                                                                    : NULL;
        walk->links_open -= html_is(tag, "/a");
        buffer_add(&page->body, html_is(tag, "pre") ? replace_all(tag, "<pre", "<pre tabindex=\"0\"") : tag);
        if (closing) {
            const char *inside = take_until(walk, closing);
            if (strstr(tag, "display=\"inline\""))
                inside = replace_all(inside, "stretchy=\"true\"", "stretchy=\"false\"");
            buffer_printf(&page->body, "%s%s", replace_all(inside, " href=\"", " data-href=\""), closing);
        }
        if (starts_with(tag, "<span class=\"math ")) {
            const char *tex = html_plain(copy_text(walk->cursor, strcspn(walk->cursor, "<\n")));
            report_warning(place_of_text(page, tex), "bad-math",
                "Pandoc cannot read this formula, and shows its TeX");
        }
    }
}

void write_document(Site *site, Page *page)
{
    ProseWalk walk = {.cursor = page->prose};
    html(&page->body, "<div class=\"prose\">\n");
    for (HtmlStep step; html_next(&walk.cursor, &step);) {
        if (walk.links_open > 0)
            buffer_add(&page->body, step.text);
        else
            link_words(site, page, step.text);
        write_tag(site, page, &walk, step.tag);
    }
    html(&page->body, "</div>\n");
    write_borrowed_chunks(site, page);
    const Block *block = NULL;
    const int lost = next_marked_line(page, walk.line, &block);
    if (lost)
        report_error((Place){page->document->path, lost, 1}, "swallowed-block",
            "this block would be missing from the page: a fence or an HTML comment above it is "
            "not closed");
}
