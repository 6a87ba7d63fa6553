/* Generated from spec/compiler/review/52-review-markdown.nw; edit that file, not this one. */
#include "review/review_formats.h"

static const char *as_text(const char *text)
{
    text = replace_all(clipped(text, 2000), "&", "&amp;");
    text = replace_all(replace_all(text, "<", "&lt;"), ">", "&gt;");
    text = regex_replace(text, "[-!$()*+=\\[\\\\\\]^_`{|}~]", "\\\\\\0");
    text = regex_replace(text, "[@#]|[.:](?! |$)", "\\\\\\0&#8288;");
    return regex_replace(text, "[\r\n]", " ");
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
    const char *line = regex_replace(text, "[\r\n]", " ");
    const char *fence = fence_for(line, "`"), *padding = strchr(line, '`') ? " " : "";
    return *line ? format("%s%s%s%s%s", fence, padding, line, padding, fence) : "";
}

static bool is_safe_link(const char *link)
{
    return link && !strpbrk(link, " <>()\\\n") &&
        (starts_with(link, "http") || !strchr(text_until(link, "#"), ':'));
}

static const char *entry_markdown(const Entry *entry)
{
    Buffer text = {0};
    if (entry->opens_kind)
        buffer_printf(&text, "\n### %s\n", entry->heading);
    buffer_printf(&text, "\n%s%s%s", as_code(entry->where), *entry->subject ? " in " : "",
        as_code(entry->subject));
    if (is_safe_link(entry->link))
        buffer_printf(&text, " ([page](%s))", entry->link);
    EACH (each, entry->cited)
        if (is_safe_link(each->link))
            buffer_printf(&text, " [`%s`](%s)", each->line ? format("L%u", each->line) : "decompile",
                each->link);
    buffer_printf(&text, "\n%s\n", as_text(entry->item->message));
    const char *diff = join(entry->diff, "\n"), *fence = fence_for(diff, "```");
    if (*diff)
        buffer_printf(&text, "\n%sdiff\n%s\n%s\n", fence, diff, fence);
    return text.data;
}

const char *report_markdown(const Report *report)
{
    const size_t room_for_items = 60000;
    Buffer page = {0};
    buffer_printf(&page, "## Review of citations\n\n%s\n", as_text(report->headline));
    EACH (note, report->review->notes)
        buffer_printf(&page, "\n%s\n", as_text(*note));
    size_t shown = 0;
    for (; shown < report->entries.count; shown++) {
        const char *text = entry_markdown(&report->entries.at[shown]);
        if (page.size + strlen(text) > room_for_items)
            break;
        buffer_add(&page, text);
    }
    Buffer counts = {0};
    for (size_t first = shown, end = shown + 1; end <= report->entries.count; end++)
        if (end == report->entries.count || report->entries.at[end].opens_kind) {
            const Item *item = report->entries.at[first].item;
            buffer_printf(&counts, "- %s: %zu%s\n", item->kind->heading, end - first,
                item->blocks ? " (blocking)" : "");
            first = end;
        }
    if (counts.size)
        buffer_printf(&page, "\n### Left out for want of room\n\n%s\n%s\n", counts.data,
            "`plumbline review` in a terminal shows them all.");
    if (report->totals.count)
        buffer_add(&page, "\n### Totals\n\n| Branches by grade | Before | After |\n| --- | ---: | ---: |\n");
    EACH (total, report->totals)
        buffer_printf(&page, total->before == total->after ? "| %s | %u | %u |\n" : "| %s | %u | **%u** |\n",
            total->name, total->before, total->after);
    return page.data;
}
