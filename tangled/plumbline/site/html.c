/* Generated from spec/compiler/site/14-html.nw; edit that file, not this one. */
#include "site/html.h"

const char *relative_url(const Page *page, const char *url)
{
    return url[0] == '/' ? format("%s%s", page->root, url + 1) : url;
}

void html(Page *page, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *at = NULL; (at = strchr(pattern, '%')); pattern = at + (at[1] == 'z' ? 3 : 2)) {
        buffer_add_bytes(&page->site->markup, pattern, (size_t)(at - pattern));
        if (at[1] == 's') {
            const char *text = va_arg(arguments, const char *);
            const bool is_address = at - pattern >= 6 && starts_with(at - 6, "href=\"");
            g_autofree char *escaped =
                g_markup_escape_text(is_address ? relative_url(page, text) : text, -1);
            buffer_add(&page->site->markup, escaped);
        } else if (at[1] == 'z') {
            buffer_printf(&page->site->markup, "%zu", va_arg(arguments, size_t));
        } else if (at[1] == '%') {
            buffer_add_char(&page->site->markup, '%');
        } else {
            buffer_printf(&page->site->markup, at[1] == 'u' ? "%u" : "%d", va_arg(arguments, int));
        }
    }
    buffer_add(&page->site->markup, pattern);
    va_end(arguments);
}

void add_markup(Page *page, const char *markup)
{
    buffer_add(&page->site->markup, markup);
}

Buffer *cut_markup(Page *page)
{
    Buffer *cut = NEW(Buffer);
    buffer_add_bytes(cut, page->site->markup.data, page->site->markup.size);
    page->site->markup.size = 0;
    return cut;
}

const char *grouped(size_t count)
{
    return count < 1000 ? format("%zu", count) : format("%s,%03zu", grouped(count / 1000), count % 1000);
}

void write_heading(Page *page, const char *title)
{
    const char *id = take_anchor(page, lower_case(slug(title)));
    PUSH(page->sections, (Section){.id = id, .heading = title});
    html(page, "<h2 id=\"%s\">%s<a class=\"permalink\" href=\"#%s\" "
               "aria-label=\"Link to this section\"></a></h2>",
        id, title, id);
}

void open_table(Page *page, const char *headings, bool sortable)
{
    buffer_printf(&page->site->markup, "<div class=\"scroll\"><table%s>", sortable ? " class=\"sortable\"" : "");
    buffer_printf(&page->site->markup, "%s<tbody>\n",
        headings ? format("<thead><tr>%s</tr></thead>", headings) : "");
}

void close_table(Page *page)
{
    html(page, "</tbody></table></div>\n");
}

void open_item(Page *page, const char *label, bool first)
{
    html(page, first ? "<dt>%s</dt><dd>" : "%s, ", first ? label : "");
}
