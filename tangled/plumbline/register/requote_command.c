/* Generated from spec/compiler/register/64-requote-command.nw; edit that file, not this one. */
#include "check/row_builds.h"
#include "index/index.h"
#include "index/model_json.h"
#include "register/alignment.h"
#include "register/chapter_history.h"
#include "register/row_choice.h"
#include "tangle/layout.h"

/* For each line's number, the lines that take its place, or null to keep it. */
typedef const char **Edits;

static void replace_body(Edits edits, const Block *block, const char *text)
{
    if (equal(text, block_text(block, "")))
        return;
    EACH (line, block->lines)
        edits[line->number] = line == block->lines.at ? text : "";
}

static const char *edited(const char *original, Edits edits)
{
    const Strings lines = split_lines(original);
    Buffer text = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (edits[i + 1])
            buffer_add(&text, replace_all(edits[i + 1], "\n", strstr(original, "\r\n") ? "\r\n" : "\n"));
        else
            buffer_printf(&text, "%s\n", lines.at[i]);
    return buffer_text(&text);
}

static Map renames_around(History *history, const Model *model, const Change *change)
{
    Strings chunks = STRINGS(change->chunk_name);
    for (size_t i = 0; model && i < model->functions.count; i++)
        if (strings_contain(model->functions.at[i]->chunks, change->chunk_name))
            EACH (part, model->functions.at[i]->chunks)
                strings_add_once(&chunks, *part);
    return find_renames(history, chunks);
}

static void rename_in_own_chunks(Edits edits, const Row *row, const Block *block, const Map *renames)
{
    EACH (line, block->lines)
        EACH (piece, line->pieces)
            for (size_t i = 0; piece->chunk && i < piece->chunk->blocks.count; i++) {
                const Block *own = piece->chunk->blocks.at[i];
                if (own->document != row->document)
                    continue;
                replace_body(edits, own, with_renames(block_text(own, ""), renames));
                rename_in_own_chunks(edits, row, own, renames);
            }
}

static const Chunk *new_home(History *history, const Change *change)
{
    const Chunk *home = NULL;
    size_t count = 0;
    EACH (chunk, history->project->chunks) {
        const bool in_chapter = starts_with((*chunk)->blocks.at[0]->document->path, "spec/");
        if (in_chapter && change_in(change, *chunk).chunk &&
            !change_in(change, history_chunk(history, *chunk)).chunk) {
            home = *chunk;
            count++;
        }
    }
    return count == 1 ? home : NULL;
}

static const char *at_margin_of(const char *quoted, const char *code)
{
    const int columns = indentation(quoted + strspn(quoted, "\n")) - indentation(code);
    Buffer text = {0};
    EACH (line, split_lines(code))
        buffer_printf(&text, "%s\n", shifted(*line, columns));
    return buffer_text(&text);
}

static bool same_words(const char *a, const char *b)
{
    return equal(join(code_words(a, false), " "), join(code_words(b, false), " "));
}

/* Returns why a person must do it, or null. */
static const char *requote_change(Edits edits, History *history, const Change *change,
    const Map *renames)
{
    const char *quoted = with_renames(block_text(change->quotes, ""), renames);
    const char *instead = with_renames(block_text(change->instead, ""), renames);
    const Strings words = code_words(block_text(change->instead, ""), false);
    EACH (rename, renames->entries)
        if (!equal(rename->key, rename->value) && strings_contain(words, rename->key) &&
            strings_contain(words, rename->value))
            return format("'%s' is now '%s', a name that the row uses too", rename->key,
                (const char *)rename->value);
    if (change->chunk) {
        replace_body(edits, change->instead, instead);
        return NULL;
    }
    const Chunk *home = new_home(history, change);
    if (home) {
        const char *ids = join(change->ids, "+");
        edits[change->quotes->line] = format("<<%s quotes: %s>>=\n", ids, home->name);
        edits[change->instead->line] = format("<<%s instead: %s>>=\n", ids, home->name);
        return NULL;
    }
    const bool has_chunk = project_chunk(history->project, change->chunk_name) != NULL;
    const char *found = has_chunk ? follow_quotation(history, change, renames) : NULL;
    if (!found)
        return "its lines are gone, or too much changed to be recognised";
    const char *now = at_margin_of(quoted, found);
    const char *merged = same_words(quoted, now) ? instead : merge_words(quoted, instead, now);
    if (!merged)
        return "the chapter and the row change the same words";
    if (same_words(merged, now) && !same_words(instead, quoted))
        return "the chapter now says what the row says";
    replace_body(edits, change->quotes, now);
    replace_body(edits, change->instead, merged);
    return NULL;
}

/* The edits that bring a row up to date; null, after an error message, if it needs a person. */
static Edits requote_row(History *history, const Model *model, const Row *row)
{
    Edits edits = NEW_ARRAY(const char *, row->document->lines.count + 1);
    const size_t errors = error_count();
    EACH (change, row->changes) {
        const Map renames = renames_around(history, model, change);
        rename_in_own_chunks(edits, row, change->instead, &renames);
        const char *doubt = requote_change(edits, history, change, &renames);
        if (doubt)
            report_error(block_place(change->quotes), "requote", "%s needs a person: %s", row->id,
                doubt);
    }
    return error_count() == errors ? edits : NULL;
}

typedef struct {
    const Row *row;
    Edits edits;
} Requoted;

typedef LIST(Requoted) Results;

static bool write_rows(const Project *project, Results results)
{
    FileWrites files = {0};
    EACH (result, results) {
        const Document *document = result->row->document;
        const char *path = project_path(project, document->path), *raw = file_bytes(path).data;
        const char *text = raw ? raw + (starts_with(raw, "\xef\xbb\xbf") ? 3 : 0) : "";
        if (!equal(trim(replace_all(text, "\r\n", "\n")), trim(document->text)))
            return report_failure(in_file(document->path), "requote",
                "this row is not saved as UTF-8, or has just changed; no row was written");
        text = edited(raw, result->edits);
        PUSH(files, (FileWrite){path, text, strlen(text)});
    }
    return write_files(files);
}

static void try_rows(const char *root, Strings ids)
{
    Project *project = project_load(root);
    const Model *model = project && !project->broken && ids.count ? model_open(project) : NULL;
    for (size_t i = 0; model && i < ids.count; i++)
        check_row_build(project, model, project_row(project, ids.at[i]));
}

static void print_edits(const Document *document, Edits edits)
{
    printf("%s: requoted\n", printable(document->path));
    EACH (line, diff_lines(document->text, edited(document->text, edits)))
        if (line->sign != ' ')
            printf("  %c %s\n", line->sign, printable(line->text));
}

static Project *open_with_stale_rows(const Model **model)
{
    const char *root = project_find();
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    Project *project = root ? project_load(root) : NULL;
    *model = project && project->expandable ? model_open(project) : NULL;
    divert_diagnostics(before);
    if (project && project->expandable)
        return project;
    project_load(root);
    return NULL;
}

static int run_requote(const Invocation *invocation)
{
    const Model *model = NULL;
    const Project *project = open_with_stale_rows(&model);
    if (!project)
        return STATUS_FINDINGS;
    RowSet rows = rows_named(project, invocation->operands);
    EACH (row, project->rows)
        if (!invocation->operands.count)
            PUSH(rows, row);
    History history = {.project = project, .revision = option_value(invocation, "base", NULL)};
    if (history.revision &&
        !git_output(project->root, STRINGS("rev-parse", "--verify", "--end-of-options", history.revision)))
        report_failure(NOWHERE, "revision", "git does not know the revision '%s'", history.revision);
    if (error_count())
        return STATUS_FAILURE;
    history.revision = history.revision ? history.revision : revision_before_change(project, rows);
    Results results = {0};
    Strings left = {0};
    EACH (row, rows) {
        Edits edits = requote_row(&history, model, *row);
        if (!edits)
            PUSH(left, (*row)->id);
        else if (!equal(edited((*row)->document->text, edits), (*row)->document->text))
            PUSH(results, (Requoted){*row, edits});
    }
    const bool dry = option_given(invocation, "dry-run");
    if (!dry && !write_rows(project, results))
        return STATUS_FAILURE;
    Strings done = {0}, pinned = {0};
    EACH (result, results) {
        PUSH(done, result->row->id);
        if (row_has_mutant(result->row) && result->row->pin)
            PUSH(pinned, result->row->id);
        if (!invocation->json)
            print_edits(result->row->document, result->edits);
    }
    if (!dry)
        try_rows(project->root, done);
    if (invocation->json)
        print_result(json_pack("{so so}", "requoted", tree_strings(done), "need_a_person",
            tree_strings(left)));
    else
        printf("%zu row%s %srequoted%s%s\n", done.count, plural(done.count), dry ? "would be " : "",
            left.count ? "; left for a person: " : "", join(left, ", "));
    if (pinned.count && !dry && !invocation->json)
        printf("Now run: plumbline sabotage %s\n", join(pinned, " "));
    return STATUS_OK;
}

const Command requote_command = {
    .name = "requote",
    .operands = "[ID...]",
    .summary = "carry a change of the chapters into the rows that quote them",
    .details = "A three-way merge, word by word, that also follows renamed variables and moved lines.\n"
               "A row that needs a person is left as it is, and the exit status is then 1.",
    .options = (const Option[]){{"dry-run", NULL, "show the edits; write nothing"},
        {"base", "REV", "the commit before the change, if it cannot be found"}, {0}},
    .run = run_requote};
