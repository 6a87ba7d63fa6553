/* Generated from spec/compiler/check/12-row-citations.nw; edit that file, not this one. */
#include "check/check.h"
#include "index/branches.h"
#include "index/index.h"
#include "index/survey.h"

/* One change within the text, by offsets. */
typedef struct {
    const Row *row;
    const Change *change;
    unsigned from, to;
} Passage;

typedef struct {
    const Project *project;
    Buffer text;
    LIST(const Line *) origins; /* of each line of the text */
    LIST(Passage) passages;
} Sheet;

static void add_line(Sheet *sheet, const Row *row, const Line *line)
{
    EACH (piece, line->pieces)
        buffer_add(&sheet->text, piece->is_use ? "chunk" : piece->text);
    buffer_add(&sheet->text, "\n");
    PUSH(sheet->origins, line);
    EACH (piece, line->pieces) {
        const Chunk *used = piece->is_use ? project_chunk(sheet->project, piece->text) : NULL;
        if (used && used->blocks.at[0]->document == row->document && sheet->text.size < 4 * DOCUMENT_LIMIT)
            EACH (inner, used->lines)
                add_line(sheet, row, *inner);
    }
}

static void add_change(Sheet *sheet, const Row *row, const Change *change)
{
    const unsigned from = (unsigned)sheet->text.size;
    for (size_t i = 0; i < change->first; i++)
        add_line(sheet, row, change->chunk->lines.at[i]);
    EACH (line, change->instead->lines)
        add_line(sheet, row, line);
    for (size_t i = change->first + change->count; i < change->chunk->lines.count; i++)
        add_line(sheet, row, change->chunk->lines.at[i]);
    PUSH(sheet->passages, (Passage){row, change, from, (unsigned)sheet->text.size});
}

static void reach(const Project *project, const Chunk *chunk, Map *reached)
{
    if (!chunk || !map_add(reached, chunk->name, chunk))
        return;
    EACH (line, chunk->lines)
        EACH (piece, (*line)->pieces)
            if (piece->is_use)
                reach(project, project_chunk(project, piece->text), reached);
}

static Map chunks_that_cite(const Model *model)
{
    Map chunks = {0};
    EACH (chunk, model->project->chunks)
        if ((*chunk)->is_root && is_gated(model->project, (*chunk)->name))
            reach(model->project, *chunk, &chunks);
    for (int host = 1; host >= 0; host--)
        EACH (function, model->functions)
            if (((*function)->host != NULL) == host)
                EACH (name, (*function)->chunks)
                    map_put(&chunks, *name, host ? NULL : *name);
    return chunks;
}

static void add_keys(Strings *keys, const char *comment_text)
{
    const Comment comment = comment_parse(comment_text);
    if (comment.kind != COMMENT_CITATION)
        return;
    EACH (cited, comment.references) {
        if (cited->lines.count == 0)
            PUSH(*keys, cited->row ? cited->row : format("@%s", address_text(cited->address)));
        EACH (line, cited->lines)
            PUSH(*keys, format("@%s L%u", address_text(cited->address), *line));
    }
}

static Strings allowed_citations(const Passage *passage)
{
    Strings keys = {0};
    strings_append(&keys, passage->change->ids);
    EACH (change, passage->row->changes)
        EACH (line, change->quotes->lines)
            for (const char *at = strchr(line->text, '/'); at; at = strchr(at + 1, '/')) {
                const char *end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
                if (end || starts_with(at, "//"))
                    add_keys(&keys, end ? copy_text(at, (size_t)(end + 2 - at)) : at);
            }
    return keys;
}

static bool is_in_tagged_function(Span span, Snippets tags, unsigned at)
{
    EACH (tag, tags) {
        const Token *token = span.first;
        while (token < span.end && token->line <= tag->line)
            token++;
        const Token *first = token;
        while (token < span.end && !token_is(token, "{ ; ="))
            token++;
        const bool is_function = token_is(token, "{") && token_is(token - 1, ")") &&
            !token_is(first, "if else while for switch");
        if (is_function && comment_parse(tag->text).kind != COMMENT_RETAIL &&
            token->offset < at && at < token_partner(token)->offset)
            return true;
    }
    return false;
}

/* The place of a text in the row's own document; nowhere if a chapter wrote its line. */
static Place place_in_row(const Sheet *sheet, const Passage *passage, Snippet text)
{
    const Line *line = text.line <= sheet->origins.count ? sheet->origins.at[text.line - 1] : NULL;
    if (!line || line->block->document != passage->row->document)
        return NOWHERE;
    return (Place){passage->row->document->path, line->number, (int)text.column};
}

static void check_comment(const Sheet *sheet, const Passage *passage, Snippet text)
{
    const Place place = place_in_row(sheet, passage, text);
    const Comment comment = comment_parse(text.text);
    const Severity severity = comment.is_documentation ? SEVERITY_WARNING : SEVERITY_ERROR;
    if (place.file && comment.fault)
        report_as(severity, place, "malformed-citation", "cannot read '%s': %s", comment.text,
            comment.fault);
    if (!place.file || comment.fault)
        return;
    const Strings allowed = allowed_citations(passage);
    Strings keys = {0};
    add_keys(&keys, text.text);
    EACH (key, keys)
        if (!strings_contain(allowed, *key))
            report_as(severity, place, "row-cites-other",
                "%s is not among the lines that %s quotes, so this branch is new; cite the row: /* "
                "%s */",
                *key, passage->row->id, passage->row->id);
}

static void check_passage(const Sheet *sheet, const Lexed *lexed, const Passage *passage)
{
    const Span span = {token_at(lexed->code, passage->from), token_at(lexed->code, passage->to)};
    const BranchList branches = branches_find(span);
    const Snippets tags =
        branches_claim_comments(branches, comments_find(lexed->comments, passage->from, passage->to));
    EACH (branch, branches) {
        const Place place = place_in_row(sheet, passage, branch->condition);
        if (place.file && !branch->comments.count && !is_in_tagged_function(span, tags, branch->at))
            report_error(place, "uncited-branch",
                "this %s is new in %s's change; cite the row: /* %s */",
                branch_kind_names[branch->kind], passage->row->id, passage->row->id);
        EACH (comment, branch->comments)
            check_comment(sheet, passage, *comment);
    }
}

static void check_front_matter(const Symbols *symbols, const Row *row)
{
    const Yaml *front = row->document->front;
    const Place place = yaml_place(front, yaml_get(front, "retail"));
    EACH (text, row->retail) {
        Reference reference = {0};
        const char *fault = reference_parse(*text, &reference, NULL);
        if (fault)
            report_error(place, "malformed-citation", "cannot read '%s': %s", *text, fault);
        else
            resolve_named_reference(symbols, &reference, true, place);
    }
}

void check_row_citations(const Model *model)
{
    const Map citing = chunks_that_cite(model);
    Sheet sheet = {.project = model->project};
    EACH (row, model->project->rows) {
        check_front_matter(&model->symbols, row);
        EACH (change, row->changes)
            if (change->chunk && map_get(&citing, change->chunk->name))
                add_change(&sheet, row, change);
    }
    if (!sheet.passages.count)
        return;
    const Lexed lexed = tokens_of_text(buffer_text(&sheet.text));
    EACH (passage, sheet.passages)
        check_passage(&sheet, &lexed, passage);
}
