/* Generated from spec/compiler/check/13-row-builds.nw; edit that file, not this one. */
#include "check/row_builds.h"

#include "index/index.h"

static void write_out(Buffer *code, const Project *project, const Row *row, const Block *block)
{
    EACH (line, block->lines) {
        EACH (piece, line->pieces) {
            const Chunk *used = piece->is_use ? project_chunk(project, piece->text) : NULL;
            if (!used || used->blocks.at[0]->document != row->document || code->size > DOCUMENT_LIMIT)
                buffer_add(code, piece->is_use ? " chunk " : piece->text);
            else
                EACH (inner, used->blocks)
                    write_out(code, project, row, *inner);
        }
        buffer_add(code, "\n");
    }
}

const char *row_code(const Project *project, const Row *row, bool instead)
{
    Buffer code = {0};
    EACH (change, row->changes)
        write_out(&code, project, row, instead ? change->instead : change->quotes);
    return buffer_text(&code);
}

/* Adds what the first group of a pattern matches, wherever it does. */
static void add_matches(Map *found, const char *pattern, const char *code)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, code, 0, &match); g_match_info_matches(match); g_match_info_next(match,
             NULL))
        if (g_match_info_get_match_count(match) > 1)
            map_put(found, kept(g_match_info_fetch(match, 1)), code);
}

static Map names_in_use(const Model *model)
{
    Map names = {0}, fields = {0};
    add_matches(&names, "(\\w+)",
        "chunk if else for while do break continue return switch case default sizeof const static "
        "inline void char int long unsigned float double bool true false NULL size_t uint32_t");
    EACH (definition, model->definitions) {
        map_put(&names, definition->name, definition);
        if (definition->kind == DEFINES_TYPE)
            add_matches(&fields, "(\\w+)", definition->text);
    }
    EACH (field, fields.entries)
        map_put(&names, format(".%s", field->key), field);
    EACH (function, model->functions)
        EACH (call, (*function)->calls)
            map_put(&names, call->name, call);
    return names;
}

static bool is_suspect(const Map *names, const RowLinks *links, const char *code)
{
    Map own = {0};
    add_matches(&own, "\\b(?!return|else|case)\\w+ +\\**(\\w+)", code);
    EACH (function, links->functions)
        EACH (local, (*function)->facts->locals)
            map_put(&own, *local, local);
    Map used = {0};
    add_matches(&used, "(?s)/\\*.*?\\*/|//[^\\n]*|\"[^\"]*\"|\\d[\\w.]*|(?:-(?=>))?([.>]?\\w+)", code);
    EACH (name, used.entries) {
        const char *field = format(".%s", name->key + 1);
        if (strchr(".>", *name->key)
                ? !map_get(names, field)
                : !map_get(names, name->key) && !map_get(&own, name->key))
            return links->functions.count > 0;
    }
    return false;
}

void check_row_build(Project *project, const Model *model, const Row *row)
{
    Diagnostics findings = {0}, *before = divert_diagnostics(&findings);
    const Tangle *tangle =
        row_in_force(row) || !row->changes.count ? NULL : tangle_rows(project, (RowSet){&row, 1, 1});
    if (tangle)
        model_check_changed_files(model, tangle);
    divert_diagnostics(before);
    EACH (finding, findings)
        if (equal(finding->rule, "compile")) {
            const bool in_row = equal(finding->place.file, row->document->path);
            report_warning(in_row ? finding->place : block_place(row->changes.at[0].instead),
                "broken-row", "%s does not compile: %s", row->id, finding->message);
            return;
        }
}

void check_row_builds(Project *project, const Model *model)
{
    const Map names = names_in_use(model);
    EACH (links, model->rows)
        if (is_suspect(&names, links, row_code(project, links->row, true)))
            check_row_build(project, model, links->row);
}
