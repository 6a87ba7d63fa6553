/* Generated from spec/compiler/tangle/10-document.nw; edit that file, not this one. */
#include "tangle/document.h"

#include "tangle/noweb.h"

int indentation(const char *text)
{
    return (int)strspn(text, " \t");
}

Place line_place(const Line *line)
{
    return (Place){line->block ? line->block->document->path : NULL, line->number,
        indentation(line->text) + 1};
}

Place block_place(const Block *block)
{
    return (Place){block->document->path, block->line, 1};
}

static bool is_rule(const Line *line)
{
    return starts_with(line->text, "---") && is_blank(line->text + 3);
}

static void read_front_matter(Document *document)
{
    const Line *lines = document->lines.at;
    size_t count = document->lines.count, first = 0;
    while (first < count && is_blank(lines[first].text))
        first++;
    Buffer yaml = {0};
    if (first < count && is_rule(&lines[first])) {
        size_t last = first + 1;
        for (; last < count && !is_rule(&lines[last]); last++)
            buffer_printf(&yaml, "%s\n", lines[last].text);
        if (last < count) {
            document->front_lines = (int)last + 1;
        } else {
            report_error((Place){document->path, (int)first + 1, 1}, "front-matter",
                "the front matter never ends; close it with a line of three dashes");
            yaml = (Buffer){0};
        }
    }
    document->front =
        yaml_parse(buffer_text(&yaml), document->path, document->front_lines ? (int)first + 2 : 1);
    yaml_check_format(document->front, 1);
    document->title = yaml_text(document->front, "title", path_name(document->path));
}

/* The length of the fence that a line's text consists of or starts with, or zero. */
static size_t fence_length(const char *text)
{
    size_t length = strspn(text, *text == '~' ? "~" : "`");
    return length >= 3 && !(*text == '`' && strchr(text + length, '`')) ? length : 0;
}

/* A line of prose as its author meant it, without noweb's escapes. */
static const char *unescaped(const Line *line)
{
    if (!strchr(line->text, '@'))
        return line->text;
    Buffer text = {0};
    EACH (piece, line->pieces) {
        bool opens = piece->is_quoted && (piece == line->pieces.at || !piece[-1].is_quoted);
        bool closes = piece->is_quoted && (piece == &LAST(line->pieces) || !piece[1].is_quoted);
        buffer_add(&text, opens ? "[[" : "");
        buffer_printf(&text, piece->is_use ? "<<%s>>" : "%s", piece->text);
        buffer_add(&text, closes ? "]]" : "");
    }
    return buffer_text(&text);
}

static void find_fences(Document *document, const Block *prose)
{
    for (size_t i = 0; i < prose->lines.count; i++) {
        const Line *opening = &prose->lines.at[i];
        int margin = indentation(opening->text);
        const char *marks = opening->text + margin;
        size_t length = fence_length(marks);
        if (!length)
            continue;
        Buffer body = {0};
        for (i++; i < prose->lines.count; i++) {
            const char *text = unescaped(&prose->lines.at[i]);
            int indent = indentation(text);
            size_t closing = text[indent] == *marks && indent < margin + 4 ? fence_length(text + indent) : 0;
            if (closing >= length && is_blank(text + indent + closing))
                break;
            buffer_printf(&body, "%s\n", text + (indent < margin ? indent : margin));
        }
        if (i == prose->lines.count) {
            report_error(line_place(opening), "open-fence", "this fenced block is never closed%s",
                document->is_noweb
                    ? "; inside one, write '@<<' for '<<', and '@@' for '@' in column 1"
                    : "");
            return;
        }
        const char *words = trim(replace_all(marks + length, "\xc2\xa0", " "));
        const char *kind = text_until(words, " \t"), *info = trim(words + strlen(kind));
        int first = opening->number, last = prose->lines.at[i].number;
        PUSH(document->fences, (Fence){document, kind, info, first, last, buffer_text(&body)});
    }
}

FenceEntries fence_entries(const Fence *fence)
{
    const Strings lines = split_lines(fence->text);
    FenceEntries entries = {0};
    for (size_t i = 0; i < lines.count;) {
        const Place place = {fence->document->path, fence->line + 1 + (int)i, 1};
        const char *entry = lines.at[i++];
        while (!is_blank(entry) && i < lines.count && strspn(lines.at[i], " \t") > 0)
            entry = format("%s %s", entry, lines.at[i++]);
        if (!is_blank(entry))
            PUSH(entries, (FenceEntry){entry, place});
    }
    return entries;
}

bool documents_parse(Documents documents)
{
    EACH (document, documents) {
        Strings texts = split_lines(document->text);
        document->is_noweb = ends_with(document->path, ".nw");
        document->lines.at = NEW_ARRAY(Line, texts.count + 1);
        document->lines.count = document->lines.capacity = texts.count;
        for (size_t i = 0; i < texts.count; i++)
            document->lines.at[i] = (Line){.number = (int)i + 1, .text = texts.at[i]};
        read_front_matter(document);
    }
    if (!noweb_markup(documents))
        return false;
    EACH (document, documents) {
        if (!document->is_noweb) {
            size_t first = (size_t)document->front_lines, count = document->lines.count - first;
            Line *body = document->lines.at + first;
            PUSH(document->blocks, (Block){document, NULL, (int)first + 1, {body, count, count}});
            EACH (line, LAST(document->blocks).lines)
                if (*line->text)
                    PUSH(line->pieces, (Piece){.text = line->text});
        }
        EACH (block, document->blocks) {
            EACH (line, block->lines)
                line->block = block;
            if (!block->name)
                find_fences(document, block);
        }
    }
    return true;
}
