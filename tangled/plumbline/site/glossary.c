/* Generated from spec/compiler/site/69-glossary.nw; edit that file, not this one. */
#include "site/html.h"

typedef LIST(RetailName) Glossary;

static const char *last_word(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

static int by_theirs(const void *left, const void *right)
{
    const RetailName *a = left, *b = right;
    const int order = g_ascii_strcasecmp(last_word(a->theirs), last_word(b->theirs));
    return order ? order : strcmp(format("%s %s", a->theirs, a->ours), format("%s %s", b->theirs, b->ours));
}

static int by_ours(const void *left, const void *right)
{
    const RetailName *a = left, *b = right;
    const int order = g_ascii_strcasecmp(a->ours, b->ours);
    return order ? order : by_theirs(left, right);
}

static void write_direction(Page *page, const char *title, Glossary names, bool theirs_first)
{
    write_heading(page, title);
    open_table(page, theirs_first ? "<th>Retail</th><th>Here</th><th>Remark</th>" : "<th>Here</th><th>Retail</th><th>Remark</th>", true);
    EACH (name, names) {
        html(page, "<tr>");
        for (int column = 0; column < 2; column++)
            if ((column == 0) == theirs_first)
                html(page, "<td class=\"title\"><code>%s</code></td>", name->theirs);
            else
                html(page, "<td class=\"title\"><a href=\"%s\"><code>%s</code></a></td>",
                    url_of_place(page->site, name->place), name->ours);
        html(page, "<td class=\"title\">%s</td></tr>\n", name->remark);
    }
    close_table(page);
}

void write_glossary(Page *page, const char *id)
{
    const Model *model = page->site->model;
    Glossary names = {0};
    EACH (name, model->names)
        PUSH(names, *name);
    EACH (function, model->functions)
        EACH (tag, (*function)->tags)
            if (tag->entry)
                PUSH(names, (RetailName){format("%s()", (*function)->name), tag->symbol->name, .place = (*function)->place});
    html(page, "<div id=\"%s\">", id);
    SORT(names, by_theirs);
    write_direction(page, "From retail's names to ours", names, true);
    SORT(names, by_ours);
    write_direction(page, "From our names to retail's", names, false);
    html(page, "</div>\n");
}
