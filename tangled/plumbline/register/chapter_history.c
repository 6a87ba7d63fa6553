/* Generated from spec/compiler/register/62-chapter-history.nw; edit that file, not this one. */
#include "register/chapter_history.h"

#include "base/git.h"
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
    Document *old = NEW(Document);
    old->path = format("%s:%s", history->revision, now->path);
    old->text = process_run(&show) ? decode_text(buffer_text(&show.out), show.out.size, old->path) : NULL;
    if (equal(old->text, now->text))
        *old = *now;
    else if (old->text)
        documents_parse((Documents){old, 1, 1});
    divert_diagnostics(before);
    map_put(&history->documents, now->path, old);
    return old;
}

const Chunk *history_chunk(History *history, const Chunk *chunk)
{
    Chunk *old = NEW(Chunk);
    old->name = chunk->name;
    EACH (home, chunk->blocks) {
        if (home > chunk->blocks.at && home[-1]->document == (*home)->document)
            continue;
        const Document *document = old_document(history, (*home)->document);
        EACH (block, document->blocks)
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

static bool quotations_hold(History history, RowSet rows)
{
    EACH (row, rows)
        EACH (change, (*row)->changes) {
            const Chunk *now = change->chunk ? NULL : project_chunk(history.project, change->chunk_name);
            if (now && !change_in(change, history_chunk(&history, now)).chunk)
                return false;
        }
    return true;
}

const char *revision_before_change(const Project *project, RowSet rows)
{
    if (quotations_hold((History){.project = project, .revision = "HEAD"}, rows))
        return "HEAD";
    Strings words = STRINGS("log", "-20", "--format=%H^", "--");
    EACH (row, rows)
        EACH (change, (*row)->changes)
            if (!change->chunk && project_chunk(project, change->chunk_name))
                PUSH(words, project_chunk(project, change->chunk_name)->blocks.at[0]->document->path);
    const char *log = git_output(project->root, words);
    const Strings parents = split_lines(log ? log : "");
    EACH (parent, parents)
        if (quotations_hold((History){.project = project, .revision = *parent}, rows))
            return *parent;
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
    if (equal(join(old, " "), join(new, " ")))
        return renames;
    const size_t *partner = align(old, new, word_worth);
    for (size_t i = 0; i < old.count; i++) {
        const char *to = partner[i] == UNPAIRED ? NULL : new.at[partner[i]];
        if (!to || !is_name_word(to) || !is_name_word(old.at[i]) || strings_contain(new, old.at[i]))
            continue;
        const char *known = map_get(&renames, old.at[i]);
        const bool is_plain = !strings_contain(old, to) && (!known || equal(known, to));
        map_put(&renames, old.at[i], is_plain ? to : old.at[i]);
    }
    return renames;
}

const char *with_renames(const char *code, const Map *renames)
{
    Strings words = code_words(code, true);
    EACH (word, words)
        *word = map_get(renames, *word) ? map_get(renames, *word) : *word;
    return join(words, "");
}

typedef struct {
    size_t first, end;
} Stretch;

static double line_worth(const char *old, const char *new)
{
    const double share = equal(old, new) ? 1 : likeness(old, new);
    return share == 1 ? 2 : share > 0.6 ? share
                                        : 0;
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
    const Strings old = lines_of(then.chunk, renames);
    const size_t *partner = align(old, lines_of(now, NEW(Map)), line_worth);
    for (size_t i = 0; i < old.count; i++)
        if (partner[i] != UNPAIRED && i < then.first)
            window.first = partner[i] + 1;
        else if (partner[i] != UNPAIRED && i >= then.first + then.count)
            window.end = MIN(window.end, partner[i]);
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
    return share > 0.5 && share - margin > MAX(before, after) ? text_of(now, found.first, found.end) : NULL;
}
