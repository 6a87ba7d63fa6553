/* Generated from spec/compiler/register/62-chapter-history.nw; edit that file, not this one. */
#include "register/chapter_history.h"

#include "index/model_json.h"
#include "register/alignment.h"
#include "tangle/quotation.h"

static const Document *old_document(History *history, const Document *now)
{
    if (map_get(&history->documents, now->path))
        return map_get(&history->documents, now->path);
    Process show = git_command(history->project->root,
        STRINGS("cat-file", "blob", format("%s:./%s", history->revision, now->path)));
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    Document *old = MAP_AT(&history->documents, now->path, Document);
    old->path = format("%s:%s", history->revision, now->path);
    if (process_run(&show))
        old->text = decode_text(buffer_text(&show.out), show.out.size, old->path);
    if (equal(old->text, now->text))
        *old = *now;
    else if (old->text)
        documents_parse((Documents){old, 1, 1});
    divert_diagnostics(before);
    return old;
}

const Chunk *history_chunk(History *history, const Chunk *chunk)
{
    Chunk *old = NEW_WITH(Chunk, .name = chunk->name);
    EACH (home, chunk->blocks) {
        if (home > chunk->blocks.at && home[-1]->document == (*home)->document)
            continue;
        EACH (block, old_document(history, (*home)->document)->blocks)
            for (size_t i = 0; equal(block->name, chunk->name) && i < block->lines.count; i++)
                PUSH(old->lines, &block->lines.at[i]);
    }
    return old->lines.count ? old : NULL;
}

Change change_in(const Change *change, const Chunk *chunk)
{
    Change found = *change;
    found.chunk = NULL;
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    if (chunk)
        change_locate(&found, chunk);
    divert_diagnostics(before);
    return found;
}

const char *revision_before_change(const Project *project, RowSet rows)
{
    LIST(const Change *) stale = {0};
    Strings words = STRINGS("log", "-20", "--format=%H^", "--");
    EACH (row, rows)
        EACH (change, (*row)->changes)
            if (!change->chunk && project_chunk(project, change->chunk_name)) {
                PUSH(stale, change);
                PUSH(words, project_chunk(project, change->chunk_name)->blocks.at[0]->document->path);
            }
    const char *log = stale.count ? git_output(project->root, words) : NULL;
    EACH (revision, split_lines(format("HEAD\n%s", log ? log : ""))) {
        History history = {.project = project, .revision = *revision};
        bool hold = true;
        EACH (change, stale) {
            const Chunk *now = project_chunk(project, (*change)->chunk_name);
            hold = hold && change_in(*change, history_chunk(&history, now)).chunk;
        }
        if (hold)
            return *revision;
    }
    return "HEAD";
}

static const char *text_of(const Chunk *chunk, size_t first, size_t end)
{
    Buffer text = {0};
    for (size_t i = first; i < end; i++)
        buffer_printf(&text, "%s\n", chunk->lines.at[i]->text);
    return buffer_text(&text);
}

Map find_renames(History *history, Strings chunks)
{
    Strings old = {0}, new = {0};
    EACH (name, chunks) {
        const Chunk *now = project_chunk(history->project, *name);
        const Chunk *then = now ? history_chunk(history, now) : NULL;
        if (then)
            strings_append(&old, code_words(text_of(then, 0, then->lines.count), false));
        if (now)
            strings_append(&new, code_words(text_of(now, 0, now->lines.count), false));
    }
    Map renames = {0};
    EACH (pair, align(old, new, word_worth)) {
        const char *from = pair->old, *to = pair->new;
        if (pair->sign != ' ' || !is_name_word(from) || !is_name_word(to) || equal(from, to) ||
            strings_contain(new, from))
            continue;
        const char *known = map_get(&renames, from);
        const bool is_plain = !strings_contain(old, to) && (!known || equal(known, to));
        map_put(&renames, from, is_plain ? to : from);
    }
    return renames;
}

typedef struct {
    size_t first, end;
} Stretch;

static double likeness(const char *a, const char *b)
{
    const Strings left = code_words(a, false), right = code_words(b, false);
    Map unmatched = {0}; /* how often each word of `a` is still to be had */
    EACH (word, left)
        ++*MAP_AT(&unmatched, *word, int);
    size_t shared = 0;
    EACH (word, right)
        shared += (*MAP_AT(&unmatched, *word, int))-- > 0;
    return shared ? 2.0 * (double)shared / (double)(left.count + right.count) : 0;
}

static double line_worth(const char *old, const char *new)
{
    const double share = equal(old, new) ? 1 : likeness(old, new);
    return share > 0.6 ? share + (share == 1) : 0;
}

static Strings lines_of(const Chunk *chunk, const Map *renames)
{
    return split_lines(with_renames(text_of(chunk, 0, chunk->lines.count), renames));
}

static Stretch window_for(Change then, const Chunk *now, const Map *renames)
{
    Stretch window = {0, now->lines.count};
    if (!then.chunk)
        return window;
    EACH (pair, align(lines_of(then.chunk, renames), lines_of(now, NULL), line_worth))
        if (pair->sign == ' ' && pair->i < then.first)
            window.first = pair->j + 1;
        else if (pair->sign == ' ' && pair->i >= then.first + then.count)
            window.end = MIN(window.end, pair->j);
    return window;
}

static double best_stretch(const Chunk *chunk, Stretch window, const char *quoted, Stretch *best)
{
    const size_t longest = 2 * split_lines(quoted).count + 4;
    double most = 0;
    for (size_t first = window.first; first < window.end; first++)
        for (size_t end = first + 1; end <= MIN(window.end, first + longest); end++) {
            const double share = is_blank(chunk->lines.at[first]->text)
                ? 0
                : likeness(quoted, text_of(chunk, first, end));
            *best = share > most ? (Stretch){first, end} : *best;
            most = MAX(most, share);
        }
    return most;
}

const char *follow_quotation(History *history, const Change *change, const Map *renames)
{
    const Chunk *now = project_chunk(history->project, change->chunk_name);
    const Stretch window = window_for(change_in(change, history_chunk(history, now)), now, renames);
    const char *quoted = with_renames(block_text(change->quotes, ""), renames);
    Stretch found = {0}, other = {0};
    const double share = best_stretch(now, window, quoted, &found);
    const double before = best_stretch(now, (Stretch){window.first, found.first}, quoted, &other);
    const double after = best_stretch(now, (Stretch){found.end, window.end}, quoted, &other);
    const double margin = share == 1 ? 0 : 0.15;
    const bool is_sure = share > 0.5 && share - margin > MAX(before, after);
    return is_sure ? text_of(now, found.first, found.end) : NULL;
}
