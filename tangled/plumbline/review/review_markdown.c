/* Generated from spec/compiler/review/52-review-markdown.nw; edit that file, not this one. */
#include "review/review_formats.h"

#include <ctype.h>

static const char *as_text(const char *text)
{
    enum {
        LONGEST_TEXT = 2000
    };
    Buffer safe = {0};
    for (const char *c = text; *c && (c - text < LONGEST_TEXT || (*c & 0xc0) == 0x80); c++) {
        const bool is_harmless =
            strchr(",;'\"%?/", *c) || (strchr(".:", *c) && (c[1] == ' ' || !c[1]));
        if (*c == '<' || *c == '>' || *c == '&')
            buffer_add(&safe, *c == '<' ? "&lt;" : *c == '>' ? "&gt;"
                                                             : "&amp;");
        else if (ispunct((unsigned char)*c) && !is_harmless)
            buffer_printf(&safe, "\\%c%s", *c, strchr("@#:.", *c) ? "&#8288;" : "");
        else
            buffer_add_char(&safe, (char)(*c == '\n' || *c == '\r' ? ' ' : *c));
    }
    return buffer_text(&safe);
}

static const char *fence_for(const char *code, const char *shortest)
{
    const char *fence = shortest;
    while (strstr(code, fence))
        fence = format("%s%s", fence, fence);
    return fence;
}

static const char *as_code(const char *text)
{
    const char *line = replace_all(replace_all(text, "\n", " "), "\r", " ");
    const char *fence = fence_for(line, "`"), *padding = strchr(line, '`') ? " " : "";
    return *line ? format("%s%s%s%s%s", fence, padding, line, padding, fence) : "";
}

static bool is_safe_link(const char *link)
{
    return link && !strpbrk(link, " <>()\\\n") &&
        (starts_with(link, "http") || !strchr(copy_text(link, strcspn(link, "#")), ':'));
}

static const char *item_markdown(const Review *review, const Item *item)
{
    const CitedLines cited = item_cited_lines(review, item);
    Buffer text = {0};
    const char *diff = item_diff(item, ""), *link = item_link(review, item);
    const char *fence = fence_for(diff, "```"), *subject = item_subject(item);
    if (item == review->items.at || item[-1].kind != item->kind)
        buffer_printf(&text, "\n### %s%s\n", item_kinds[item->kind].heading,
            review->blocks[item->kind] ? " (blocking)" : "");
    buffer_printf(&text, "\n%s%s%s", as_code(item_where(item)), *subject ? " in " : "",
        as_code(subject));
    if (is_safe_link(link))
        buffer_printf(&text, " ([page](%s))", link);
    EACH (each, cited)
        if (is_safe_link(each->link))
            buffer_printf(&text, " [%s](%s)", as_code(each->line ? each->label : "decompile"),
                each->link);
    buffer_printf(&text, "\n%s\n", as_text(item->message));
    if (*diff)
        buffer_printf(&text, "\n%sdiff\n%s%s\n", fence, diff, fence);
    return buffer_text(&text);
}

static const char *totals_markdown(const Review *review)
{
    const TotalLines totals = review_totals(review);
    Buffer table = {0};
    if (totals.count)
        buffer_add(&table,
            "\n### Totals\n\n| Branches by grade | Before | After |\n| --- | ---: | ---: |\n");
    EACH (total, totals)
        buffer_printf(&table,
            total->before == total->after ? "| %s | %u | %u |\n" : "| %s | %u | **%u** |\n",
            total->name, total->before, total->after);
    return buffer_text(&table);
}

static const char *left_out(const Review *review, size_t shown)
{
    size_t counts[KIND_COUNT] = {0};
    Buffer list = {0};
    for (size_t i = shown; i < review->items.count; i++)
        counts[review->items.at[i].kind]++;
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        if (counts[kind])
            buffer_printf(&list, "- %s: %zu%s\n", item_kinds[kind].heading, counts[kind],
                review->blocks[kind] ? " (blocking)" : "");
    return list.size ? format("\n### Left out for want of room\n\n%s\n`plumbline review` in a "
                              "terminal shows them all.\n",
                           list.data)
                     : "";
}

const char *review_markdown(const Review *review)
{
    enum {
        ROOM_FOR_ITEMS = 60000
    };
    Buffer page = {0};
    buffer_printf(&page, "## Review of citations\n\n%s\n", as_text(review_headline(review)));
    EACH (note, review->notes)
        buffer_printf(&page, "\n%s\n", as_text(*note));
    size_t shown = 0;
    for (; shown < review->items.count; shown++) {
        const char *item = item_markdown(review, &review->items.at[shown]);
        if (page.size + strlen(item) > ROOM_FOR_ITEMS)
            break;
        buffer_add(&page, item);
    }
    return format("%s%s%s", buffer_text(&page), left_out(review, shown), totals_markdown(review));
}
