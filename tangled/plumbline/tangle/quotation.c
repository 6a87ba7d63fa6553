/* Generated from spec/compiler/tangle/32-quotation.nw; edit that file, not this one. */
#include "tangle/quotation.h"

/* A line that is not empty, its position among its fellows, and all of it but its blanks. */
typedef struct {
    const Line *line;
    size_t index;
    const char *text;
    const char *running; /* the same, as it reads when lines are run together */
} BareLine;

typedef LIST(BareLine) BareLines;

static void add_bare_line(BareLines *lines, const Line *line, size_t index)
{
    if (is_blank(line->text))
        return;
    const char *text = join(split_words(replace_all(line->text, "\xc2\xa0", " ")), "");
    const char *running = text;
    const bool continues_a_macro = lines->count && ends_with(LAST(*lines).text, "\\");
    if (ends_with(text, "\\"))
        running = copy_text(text, strlen(text) - 1);
    else if (*text == '#' || continues_a_macro || strstr(text, "//"))
        running = format("%s\n", text);
    PUSH(*lines, (BareLine){line, index, text, running});
}

/* Whether the chapter has a line at `at`, and it is the same as the quoted one. */
static bool agrees(const BareLine *quoted, BareLines chapter, size_t at)
{
    return at < chapter.count && equal(quoted->text, chapter.at[at].text);
}

typedef struct {
    const BareLine *first, *last;
} Match;

typedef LIST(Match) Matches;

static size_t same_lines(BareLines quoted, BareLines chapter, size_t start)
{
    for (size_t i = 0; i < quoted.count; i++)
        if (!agrees(&quoted.at[i], chapter, start + i))
            return 0;
    return quoted.count;
}

static size_t same_words(BareLines quoted, BareLines chapter, size_t start)
{
    const char *wanted = "", *found = "";
    for (size_t taken = 0, at = start;;) {
        if (!*wanted && taken < quoted.count)
            wanted = quoted.at[taken++].running;
        else if (!*wanted)
            return *found ? 0 : at - start;
        else if (!*found && at < chapter.count)
            found = chapter.at[at++].running;
        else if (*wanted++ != *found++)
            return 0;
    }
}

static Matches find_matches(BareLines quoted, BareLines chapter,
    size_t (*covered)(BareLines quoted, BareLines chapter, size_t start))
{
    Matches matches = {0};
    for (size_t start = 0; start < chapter.count && matches.count < 2; start++) {
        const size_t count = covered(quoted, chapter, start);
        if (count)
            PUSH(matches, (Match){&chapter.at[start], &chapter.at[start + count - 1]});
    }
    return matches;
}

static size_t closest_stretch(BareLines quoted, BareLines chapter)
{
    size_t best = 0, best_score = 0, least = SIZE_MAX;
    for (size_t start = 0; start < chapter.count; start++) {
        size_t score = 0;
        for (size_t i = 0; i < quoted.count; i++)
            score += agrees(&quoted.at[i], chapter, start + i);
        const size_t distance =
            best_score ? SIZE_MAX : edit_distance(quoted.at[0].text, chapter.at[start].text);
        best = score > best_score || distance < least ? start : best;
        best_score = MAX(score, best_score);
        least = MIN(distance, least);
    }
    return best;
}

static void report_stale(const Change *change, BareLines quoted, BareLines chapter)
{
    const size_t start = closest_stretch(quoted, chapter);
    size_t first = 0;
    while (agrees(&quoted.at[first], chapter, start + first))
        first++;
    report_error(line_place(quoted.at[first].line), "stale-row",
        "%s quotes lines that chunk '%s' no longer has; 'plumbline requote' carries a chapter's "
        "change into its rows",
        join(change->ids, "+"), change->chunk_name);
    if (!chapter.count)
        return;
    Buffer diff = {0};
    for (size_t i = 0; i < quoted.count; i++) {
        bool same = agrees(&quoted.at[i], chapter, start + i);
        buffer_printf(&diff, "\n    %c %s", same ? ' ' : '-', trim(quoted.at[i].line->text));
        if (!same && start + i < chapter.count)
            buffer_printf(&diff, "\n    + %s", trim(chapter.at[start + i].line->text));
    }
    Place place = line_place(chapter.at[start + first < chapter.count ? start + first : start].line);
    report((Diagnostic){SEVERITY_NOTE, place, NULL,
        format("the row (-) against the chapter (+):%s", diff.data), ""});
}

void change_locate(Change *change, const Chunk *chunk)
{
    BareLines quoted = {0}, chapter = {0};
    for (size_t i = 0; i < change->quotes->lines.count; i++)
        add_bare_line(&quoted, &change->quotes->lines.at[i], i);
    for (size_t i = 0; i < chunk->lines.count; i++)
        add_bare_line(&chapter, chunk->lines.at[i], i);
    if (!quoted.count || quoted.count > 1000) {
        report_error(block_place(change->quotes), "row-change",
            "a quotation takes 1 to 1000 lines; to insert code, quote a neighbouring line and repeat it");
        return;
    }
    Matches matches = find_matches(quoted, chapter, same_lines);
    if (!matches.count)
        matches = find_matches(quoted, chapter, same_words);
    if (!matches.count) {
        report_stale(change, quoted, chapter);
    } else if (matches.count > 1) {
        report_error(block_place(change->quotes), "row-change",
            "these lines occur more than once in chunk '%s'; quote a neighbouring line too", chunk->name);
        report_note(line_place(matches.at[0].first->line), "once here");
        report_note(line_place(matches.at[1].first->line), "and again here");
    } else {
        const Match match = matches.at[0];
        change->chunk = chunk;
        change->first = match.first->index;
        change->count = match.last->index + 1 - change->first;
        change->indent = indentation(match.first->line->text) - indentation(quoted.at[0].line->text);
    }
}
