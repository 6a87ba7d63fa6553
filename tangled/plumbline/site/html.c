/* Generated from spec/compiler/site/14-html.nw; edit that file, not this one. */
#include "site/html.h"

static void add_string(Page *page, const char *text, const char *pattern, const char *at)
{
    if (at > pattern && at[-1] == '`') {
        write_name(page, text);
    } else if (at > pattern && at[-1] == '{') {
        write_linked_text(page, text);
    } else {
        const bool from_top = *text == '/' && at - pattern >= 6 && starts_with(at - 6, "href=\"");
        g_autofree char *escaped = g_markup_escape_text(text + from_top, -1);
        add_markup(page, from_top ? page->root : "");
        add_markup(page, escaped);
    }
}

static void fill(Page *page, const char *pattern, va_list *arguments)
{
    Buffer *out = &page->site->markup;
    for (const char *at = NULL, *text = NULL; (at = strchr(pattern, '%'));) {
        const bool is_enclosed = at > pattern && strchr("`{", at[-1]);
        buffer_add_bytes(out, pattern, (size_t)(at - pattern) - is_enclosed);
        if (at[1] == 'z')
            buffer_printf(out, "%zu", va_arg(*arguments, size_t));
        else if (at[1] != 's')
            buffer_printf(out, at[1] == 'u' ? "%u" : "%d", va_arg(*arguments, int));
        else if ((text = va_arg(*arguments, const char *)))
            add_string(page, text, pattern, at);
        pattern = at + (at[1] == 'z' ? 3 : 2) + is_enclosed;
    }
    add_markup(page, pattern);
}

void html(Page *page, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fill(page, pattern, &arguments);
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

void describe_written(Page *page, const char *field)
{
    add_record(page, "variable", field, cut_markup(page)->data);
}

void describe(Page *page, const char *list, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    if (list)
        add_record(page, "item", list, "");
    EACH (field, split_words(pattern)) {
        fill(page, strchr(*field, '=') + 1, &arguments);
        describe_written(page, text_until(*field, "="));
    }
    va_end(arguments);
}

const char *grouped(size_t count)
{
    return count < 1000 ? format("%zu", count) : format("%s,%03zu", grouped(count / 1000), count % 1000);
}

void write_heading(Page *page, const char *title)
{
    const char *id = take_anchor(page, lower_case(slug(title)));
    PUSH(page->sections, (Section){.id = id, .heading = title});
    html(page, "<h2 id=\"%s\">%s<a class=\"permalink\" href=\"#%s\" ", id, title, id);
    html(page, "aria-label=\"Link to this section\"></a></h2>");
}

void open_table(Page *page, const char *headings)
{
    html(page, "<div class=\"scroll\"><table");
    add_markup(page, headings ? format(" class=\"sortable\"><thead><tr>%s</tr></thead", headings) : "");
    html(page, "><tbody>\n");
}

void close_table(Page *page)
{
    html(page, "</tbody></table></div>\n");
}
