/* Generated from spec/compiler/tangle/60-layout.nw; edit that file, not this one. */
#include "tangle/layout.h"

static size_t count_visible(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text != ' ' && *text != '\t' && !(*text == '\\' && !text[1]);
    return count;
}

/* The smallest span from these lines on that shows as many characters on one side as on the other. */
static Span balanced_span(const Layout *layout, size_t old, size_t new)
{
    Span span = {old, 1, new, 0};
    size_t old_shown = count_visible(layout->old.at[old]), new_shown = 0;
    for (;;) {
        if ((new_shown < old_shown || !span.new_count) && new + span.new_count < layout->new.count)
            new_shown += count_visible(layout->new.at[new + span.new_count++]);
        else if (old_shown < new_shown && old + span.old_count < layout->old.count)
            old_shown += count_visible(layout->old.at[old + span.old_count++]);
        else
            return span;
    }
}

static size_t empty_run(Strings lines, size_t first)
{
    size_t count = 0;
    while (first + count < lines.count && !*lines.at[first + count])
        count++;
    return count;
}

Layout layout_compare(const Output *output, const char *formatted)
{
    Layout layout = {output, split_lines(output->text), split_lines(formatted),
        NEW_ARRAY(Span, output->origins.count)};
    for (size_t old = 0, new = 0; old < layout.old.count;) {
        Span span = {old, 1, new, empty_run(layout.old, old) <= empty_run(layout.new, new)};
        if (*layout.old.at[old])
            span = balanced_span(&layout, old, new);
        for (size_t i = 0; i < span.old_count; i++)
            layout.spans[old++] = span;
        new += span.new_count;
    }
    return layout;
}

bool span_is_unchanged(const Layout *layout, Span span)
{
    return span.old_count == 1 && span.new_count == 1 &&
        equal(layout->old.at[span.old_first], layout->new.at[span.new_first]);
}

const Strings *rewrite_of(const Map *rewrites, const Line *line)
{
    return rewrites->entries.count ? map_get(rewrites, format("%p", (const void *)line)) : NULL;
}

void rewrite(Map *rewrites, const Line *line, Strings texts)
{
    if (!rewrite_of(rewrites, line) && (texts.count != 1 || !equal(texts.at[0], line->text)))
        *MAP_AT(rewrites, format("%p", (const void *)line), Strings) = texts;
}

const char *shifted(const char *text, int columns)
{
    if (is_blank(text))
        return "";
    if (columns <= 0)
        return text + MIN(-columns, indentation(text));
    return format("%s%s", (char *)kept(g_strnfill((size_t)columns, *text == '\t' ? '\t' : ' ')), text);
}

/* How many generated lines one line of a chunk becomes. */
static size_t height(const Plan *plan, const Line *line)
{
    size_t total = 1;
    EACH (piece, line->pieces)
        if (piece->chunk)
            total += MAX(plan->chunks[piece->chunk->index].line_count, 1) - 1;
    return total;
}

/* Where the margin of these generated lines belongs, given where it is. */
static int margin_for(const Layout *layout, size_t first, size_t count, int margin)
{
    int leftmost = INT_MAX, first_moved = INT_MAX;
    for (size_t i = first; i < first + count; i++) {
        Span span = layout->spans[i];
        for (size_t j = span.new_first; j < span.new_first + span.new_count; j++) {
            int indent = *layout->new.at[j] ? indentation(layout->new.at[j]) : INT_MAX;
            if (leftmost == INT_MAX && indent != INT_MAX)
                first_moved = indent - indentation(layout->old.at[i]);
            leftmost = MIN(leftmost, indent);
        }
    }
    return leftmost == INT_MAX || (!first_moved && leftmost >= margin) ? margin : leftmost;
}

static bool has_use(const Line *line)
{
    EACH (piece, line->pieces)
        if (piece->is_use)
            return true;
    return false;
}

/* Rewrites the lines behind a span, which start at `first` and stand `margin` columns in. */
static void carry_span(const Layout *layout, Span span, const Line *first, int margin, Map *rewrites)
{
    bool escaped = false;
    for (size_t i = 0; i < span.old_count; i++) {
        if (layout->output->origins.at[span.old_first + i].line != first + i || has_use(first + i))
            return;
        escaped |= strstr(first[i].text, "@<<") != NULL;
    }
    Strings texts = {0};
    for (size_t i = 0; i < span.new_count; i++) {
        const char *text = shifted(layout->new.at[span.new_first + i], -margin),
                   *opening = strstr(text, "<<");
        const bool needs_escape = opening && (escaped || strstr(opening, ">>"));
        PUSH(texts, needs_escape ? replace_all(text, "<<", "@<<") : text);
    }
    for (size_t i = 0; i < span.old_count; i++)
        rewrite(rewrites, first + i, i ? (Strings){0} : texts);
}

/* Carries back a chunk whose expansion starts at generated line `at`. */
static void carry_chunk(const Layout *layout, const Plan *plan, const Chunk *chunk, size_t at,
    const int margins[2], Map *rewrites)
{
    EACH (planned, plan->chunks[chunk->index].lines) {
        const Line *line = planned->line;
        Span span = layout->spans[at];
        size_t count = height(plan, line);
        int was = margins[0] + planned->indent, will_be = margins[1] + planned->indent;
        if (has_use(line)) {
            int indent = indentation(line->text), inner[2] = {was + indent, will_be + indent};
            const Chunk *used = NULL;
            EACH (piece, line->pieces)
                if (piece->chunk && equal(trim(line->text), format("<<%s>>", piece->text)))
                    used = piece->chunk;
            if (used)
                inner[1] = margin_for(layout, at, count, inner[0] > will_be ? inner[0] : will_be);
            else if (span.new_count && span.old_first == at)
                inner[1] = inner[0] + indentation(layout->new.at[span.new_first]) -
                    indentation(layout->old.at[at]);
            if (inner[1] != will_be + indent)
                rewrite(rewrites, line, STRINGS(shifted(line->text, inner[1] - will_be - indent)));
            if (used)
                carry_chunk(layout, plan, used, at, inner, rewrites);
        } else if (span.old_first == at && (was != will_be || !span_is_unchanged(layout, span))) {
            carry_span(layout, span, line, will_be, rewrites);
        }
        at += count;
    }
}

void layout_carry_back(const Layout *layout, const Plan *plan, Map *rewrites)
{
    carry_chunk(layout, plan, layout->output->root, 1, (int[]){0, 0}, rewrites);
}
