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
        buffer_add_bytes(&page->body, pattern, (size_t)(at - pattern));
        if (at[1] == 's') {
            const char *text = va_arg(arguments, const char *);
            const bool is_address = at - pattern >= 6 && starts_with(at - 6, "href=\"");
            g_autofree char *escaped =
                g_markup_escape_text(is_address ? relative_url(page, text) : text, -1);
            buffer_add(&page->body, escaped);
        } else if (at[1] == 'z') {
            buffer_printf(&page->body, "%zu", va_arg(arguments, size_t));
        } else if (at[1] == '%') {
            buffer_add_char(&page->body, '%');
        } else {
            buffer_printf(&page->body, at[1] == 'u' ? "%u" : "%d", va_arg(arguments, int));
        }
    }
    buffer_add(&page->body, pattern);
    va_end(arguments);
}

const char *cut_body(Page *page)
{
    const char *markup = buffer_text(&page->body);
    page->body = (Buffer){0};
    return markup;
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
    buffer_printf(&page->body, "<div class=\"scroll\"><table%s>", sortable ? " class=\"sortable\"" : "");
    buffer_printf(&page->body, "%s<tbody>\n",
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
