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

/* What the first group of a pattern matches, wherever it does. */
static Strings matches_of(const char *pattern, const char *code)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Strings found = {0};
    for (bool more = g_regex_match(regex, code, 0, &match); more; more = g_match_info_next(match, NULL))
        if (g_match_info_get_match_count(match) > 1)
            PUSH(found, kept(g_match_info_fetch(match, 1)));
    return found;
}

static Map names_in_use(const Model *model)
{
    static const char builtins[] =
        "chunk define if else for while do break continue return switch case default sizeof const "
        "static inline typedef struct enum void char int long unsigned float double bool true false "
        "NULL size_t int32_t uint8_t uint16_t uint32_t";
    Map names = {0};
    EACH (word, split_words(builtins))
        map_put(&names, *word, *word);
    EACH (definition, model->definitions) {
        map_put(&names, definition->name, definition);
        if (definition->kind == DEFINES_TYPE)
            EACH (field, matches_of("(\\w+)", definition->text))
                map_put(&names, format(".%s", *field), definition);
    }
    EACH (function, model->functions)
        EACH (call, (*function)->calls)
            map_put(&names, call->name, call);
    return names;
}

static bool is_suspect(const Map *names, const RowLinks *links, const char *text)
{
    const char *code = regex_replace(text, "(?s)/\\*.*?\\*/|(//|#include)[^\\n]*|\"[^\"]*\"", " ");
    Strings own = matches_of("\\b(?!return|else|case)\\w+ +\\**(?=(\\w+))", code);
    strings_append(&own, matches_of(", \\**(\\w+)(?:\\[\\w*\\])? = ", code));
    EACH (name, matches_of("\\d[\\w.]*|(?:-(?=>))?([.>]?\\w+)", code)) {
        const bool is_field = **name == '.' || **name == '>';
        bool is_known = strings_contain(own, *name + is_field) ||
            map_get(names, is_field ? format(".%s", *name + 1) : *name);
        EACH (function, links->functions)
            is_known = is_known || strings_contain((*function)->facts->locals, *name);
        if (!is_known)
            return true;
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
        if (links->functions.count && is_suspect(&names, links, row_code(project, links->row, true)))
            check_row_build(project, model, links->row);
}
