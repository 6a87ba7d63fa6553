/* Generated from spec/compiler/site/26-prose.nw; edit that file, not this one. */
#include "site/html.h"

static const char *as_typed(const Line *line)
{
    if (!line->block->document->is_noweb)
        return line->text;
    const char *text = starts_with(line->text, "@@") ? line->text + 1 : line->text;
    EACH (escape, STRINGS("<<", ">>", "[[", "]]"))
        text = replace_all(text, format("@%s", *escape), *escape);
    return text;
}

/* The mark of a new insert: an empty link, which the filter knows by its scheme. */
static const char *mark_of(Page *page, Insert insert)
{
    PUSH(page->inserts, insert);
    return format("[](%s:%zu)", insert.mention ? "mention" : "block", page->inserts.count - 1);
}

static void add_prose_line(Page *page, const Line *line, Buffer *out)
{
    bool in_span = false;
    EACH (piece, line->pieces) {
        if (in_span && piece->is_quoted) {
            buffer_printf(out, piece->is_use ? "[[<<%s>>]]" : "[[%s]]", piece->text);
        } else if (piece->is_use) {
            buffer_add(out, mark_of(page, (Insert){.mention = piece->text}));
        } else if (piece->is_quoted) {
            buffer_printf(out, "`` %s ``", piece->text);
        } else {
            buffer_add(out, piece->text);
            for (const char *at = strchr(piece->text, '`'); at; at = strchr(at + strspn(at, "`"), '`'))
                in_span = !in_span;
        }
    }
}

const char *markdown_of(Page *page)
{
    const Document *document = page->document;
    Buffer out = {0};
    const Fence *fence = document->fences.at;
    size_t fences_left = document->fences.count;
    EACH (block, document->blocks) {
        if (block->name) {
            buffer_printf(&out, "\n%s\n\n", mark_of(page, (Insert){block->line, .block = block}));
            continue;
        }
        EACH (line, block->lines) {
            for (; fences_left > 0 && fence->last_line < line->number; fences_left--)
                fence++;
            const Spot *spot = &page->spots[line->number];
            if (spot->fence)
                buffer_printf(&out, "\n%*s%s\n", (int)strspn(line->text, " "), "",
                    mark_of(page, (Insert){.line = line->number}));
            else if (spot->block)
                continue;
            else if (fences_left > 0 && fence->line <= line->number)
                buffer_add(&out, as_typed(line));
            else
                add_prose_line(page, line, &out);
            buffer_add_char(&out, '\n');
        }
    }
    return buffer_text(&out);
}

void take_outline(Page *page)
{
    PUSH(page->sections, (Section){.heading = ""});
    for (const Record *record = page->result.at; !equal(record->kind, "markup"); record++) {
        const char *kind = record->kind, *words = join(split_words(record->value), " ");
        if (kind[0] == 'h') {
            const char *id = take_anchor(page, record->key);
            map_put(&page->headings, record->key, id);
            if (kind[1] <= '3')
                PUSH(page->sections, (Section){.id = id, .heading = words, .minor = kind[1] == '3'});
        } else if (equal(kind, "bad-math")) {
            report_warning(place_of_text(page, record->key), "bad-math",
                "Pandoc cannot read this formula, and shows its TeX");
        } else {
            buffer_printf(&LAST(page->sections).words, *words ? "%s " : "%s", words);
            page->opening = !page->opening && equal(kind, "paragraph") ? words : page->opening;
        }
    }
}
