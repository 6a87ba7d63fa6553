/* Generated from spec/compiler/tangle/12-rows.nw; edit that file, not this one. */
#include "tangle/project.h"

#include <string.h>

/* A line that is not empty, its position among its fellows, and a digest of all but its blanks. */
typedef struct {
    const Line *line;
    size_t index;
    Digest digest;
} Essence;

typedef LIST(Essence) Essences;

static void add_essence(Essences *essences, const Line *line, size_t index)
{
    Essence essence = {line, index, {{0}}};
    digest_add_text(&essence.digest, join(split_words(replace_all(line->text, "\xc2\xa0", " ")), ""));
    if (!is_blank(line->text))
        PUSH(*essences, essence);
}

/* Whether the chapter has a line at `at`, and it is the same as the quoted one. */
static bool agrees(const Essence *quoted, Essences chapter, size_t at)
{
    return at < chapter.count && memcmp(&quoted->digest, &chapter.at[at].digest, sizeof(Digest)) == 0;
}

/* The position of the chapter's line that shares the longest beginning and end with `line`. */
static size_t most_alike(const Line *line, Essences chapter)
{
    const char *a = trim(line->text);
    size_t best = 0, most = 0, a_size = strlen(a);
    for (size_t at = 0; at < chapter.count; at++) {
        const char *b = trim(chapter.at[at].line->text);
        size_t head = 0, tail = 0, b_size = strlen(b);
        while (a[head] && a[head] == b[head])
            head++;
        while (tail < a_size && tail < b_size && a[a_size - tail - 1] == b[b_size - tail - 1])
            tail++;
        best = head + tail > most ? at : best;
        most = head + tail > most ? head + tail : most;
    }
    return best;
}

static void report_stale(const Change *change, Essences quoted, Essences chapter, size_t start)
{
    size_t first = 0;
    while (agrees(&quoted.at[first], chapter, start + first))
        first++;
    report_error(line_place(quoted.at[first].line), "stale-row",
        "%s quotes lines that chunk '%s' no longer has",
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
    Essences quoted = {0}, chapter = {0};
    for (size_t i = 0; i < change->quotes->lines.count; i++)
        add_essence(&quoted, &change->quotes->lines.at[i], i);
    for (size_t i = 0; i < chunk->lines.count; i++)
        add_essence(&chapter, chunk->lines.at[i], i);
    if (!quoted.count || quoted.count > 1000) {
        report_error(block_place(change->quotes), "row-change",
            "a quotation takes 1 to 1000 lines; to insert code, quote a neighbouring line and repeat it");
        return;
    }
    size_t best = 0, best_score = 0, rival = 0;
    for (size_t start = 0; start < chapter.count; start++) {
        size_t score = 0;
        for (size_t i = 0; i < quoted.count; i++)
            score += agrees(&quoted.at[i], chapter, start + i);
        if (score > best_score) {
            best = start;
            best_score = score;
        } else if (score == quoted.count && !rival) {
            rival = start;
        }
    }
    if (best_score < quoted.count) {
        report_stale(change, quoted, chapter, best_score ? best : most_alike(quoted.at[0].line, chapter));
    } else if (rival) {
        report_error(block_place(change->quotes), "row-change",
            "these lines occur more than once in chunk '%s'; quote a neighbouring line too", chunk->name);
        report_note(line_place(chapter.at[best].line), "once here");
        report_note(line_place(chapter.at[rival].line), "and again here");
    } else {
        change->chunk = chunk;
        change->first = chapter.at[best].index;
        change->count = chapter.at[best + quoted.count - 1].index + 1 - change->first;
        change->indent = indentation(chapter.at[best].line->text) - indentation(quoted.at[0].line->text);
    }
}
