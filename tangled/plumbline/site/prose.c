/* Generated from spec/compiler/site/26-prose.nw; edit that file, not this one. */
#include "site/links.h"
#include "site/pandoc.h"

static const char *as_typed(const Line *line)
{
    if (!line->block->document->is_noweb)
        return line->text;
    const char *text = starts_with(line->text, "@@") ? line->text + 1 : line->text;
    const Strings escapes = STRINGS("<<", ">>", "[[", "]]");
    EACH (escape, escapes)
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

static const char *markdown_of(Page *page)
{
    const Document *document = page->document;
    Buffer out = {0};
    const Fence *fence = document->fences.at;
    size_t fences_left = document->fences.count;
    EACH (block, document->blocks) {
        if (block->name) {
            buffer_printf(&out, "\n%s\n\n", mark_of(page, (Insert){block->line, block, NULL}));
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

static void take_survey(Page *page, Records survey)
{
    Map marks = {0};
    PUSH(page->sections, (Section){.heading = ""});
    EACH (record, survey) {
        const char *kind = record->kind, *words = join(split_words(record->value), " "), *url = NULL;
        if (kind[0] == 'h') {
            const char *id = take_anchor(page, record->key);
            add_record(&page->job, "anchor", record->key, id);
            if (kind[1] <= '3')
                PUSH(page->sections, (Section){.id = id, .heading = words, .minor = kind[1] == '3'});
        } else if (equal(kind, "paragraph") || equal(kind, "text")) {
            buffer_printf(&LAST(page->sections).words, *words ? "%s " : "%s", words);
            page->opening = !page->opening && equal(kind, "paragraph") ? words : page->opening;
        } else if (equal(kind, "bad-math")) {
            report_warning(place_of_text(page, record->key), "bad-math",
                "Pandoc cannot read this formula, and shows its TeX");
        } else if (equal(kind, "block")) {
            map_put(&marks, record->key, record);
        } else if ((url = where_it_leads(page, kind, record->key))) {
            add_record(&page->job, kind, record->key, url);
        }
    }
    for (size_t i = 0; i < page->inserts.count; i++) {
        if (page->inserts.at[i].mention || map_get(&marks, format("%zu", i)))
            continue;
        report_error((Place){page->document->path, page->inserts.at[i].line, 1}, "swallowed-block",
            "this block would be missing from the page: a fence or an HTML comment above it is not "
            "closed");
        break;
    }
}

bool survey_prose(Site *site)
{
    const size_t count = site->pages_by_path.entries.count;
    Buffer *jobs = NEW_ARRAY(Buffer, count);
    for (size_t i = 0; i < count; i++) {
        Page *page = site->pages_by_path.entries.at[i].value;
        add_record(&page->job, "text", "markdown", markdown_of(page));
        jobs[i] = page->job;
    }
    const Records *surveys = pandoc_do(site, jobs, count);
    for (size_t i = 0; surveys && i < count; i++)
        take_survey(site->pages_by_path.entries.at[i].value, surveys[i]);
    return surveys != NULL;
}
