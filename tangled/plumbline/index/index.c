/* Generated from spec/compiler/index/37-index.nw; edit that file, not this one. */
#include "index/index.h"

#include "index/accounts.h"
#include "index/evidence.h"
#include "index/judge.h"
#include "index/survey.h"

#include <string.h>

static const char *chunk_at(const Output *output, unsigned line)
{
    const Chunk *chunk =
        line && line <= output->origins.count ? output->origins.at[line - 1].chunk : NULL;
    return chunk ? chunk->name : NULL;
}

/* The named members of a fact, with the fact's place in the documents. */
static json_t *carry_over(const Judge *judge, const json_t *fact, Strings members)
{
    json_t *item = json_object();
    EACH (member, members)
        tree_set(item, *member, json_object_get(fact, *member));
    return tree_set_place(item, judge_place(judge, fact));
}

static json_t *with_chunk(json_t *item, const Judge *judge, const json_t *fact)
{
    return tree_set(item, "chunk", tree_string(chunk_at(judge->output, tree_number(fact, "line"))));
}

static json_t *with_source(json_t *item, const Judge *judge, const json_t *fact)
{
    tree_set(with_chunk(item, judge, fact), "source", tree_string(judge->output->path));
    return tree_set(item, "source_line", json_object_get(fact, "line"));
}

static const char *branch_id(Judge *judge, const json_t *branch)
{
    const json_t *citation = json_array_get(json_object_get(branch, "citations"), 0);
    const json_t *line = json_array_get(json_object_get(citation, "lines"), 0);
    const char *meaning = tree_text(citation, tree_text(citation, "row") ? "row" : "address");
    const char *stem = format("%s:%s%s", tree_text(branch, "function"),
        meaning ? meaning : tree_text(branch, "grade"),
        line ? format(":L%lld", json_integer_value(line)) : "");
    size_t *uses = map_get(&judge->ids, stem);
    if (!uses) {
        uses = NEW(size_t);
        map_put(&judge->ids, stem, uses);
    }
    return ++*uses == 1 ? stem : format("%s#%zu", stem, *uses);
}

static void index_branch(Judge *judge, const json_t *function, const json_t *fact)
{
    json_t *branch = carry_over(judge, fact, STRINGS("kind", "condition", "outcomes"));
    tree_set(branch, "column", json_integer(judge_place(judge, fact).column));
    tree_set(with_source(branch, judge, fact), "function", json_object_get(function, "name"));
    judge_branch(judge, fact, branch);
    tree_set(branch, "number", json_integer((json_int_t)tree_count(judge->index, "branches")));
    tree_set(branch, "id", tree_string(branch_id(judge, branch)));
    tree_add(judge->index, "branches", branch);
}

static json_t *list_chunks(const Output *output, const json_t *fact)
{
    Strings names = {0};
    for (unsigned line = tree_number(fact, "line"); line <= tree_number(fact, "last_line"); line++)
        if (chunk_at(output, line) && !strings_contain(names, chunk_at(output, line)))
            PUSH(names, chunk_at(output, line));
    return tree_strings(names);
}

static json_t *list_statements(const Judge *judge, const json_t *function)
{
    const json_int_t first_branch = (json_int_t)tree_count(judge->index, "branches");
    const Strings members = STRINGS("text", "shape");
    json_t *statements = json_array();
    TREE_EACH (fact, json_object_get(function, "statements")) {
        json_t *statement = tree_set(carry_over(judge, fact, members), "branches", json_array());
        TREE_EACH (position, json_object_get(fact, "branches"))
            tree_add(statement, "branches",
                json_integer(first_branch + json_integer_value(position)));
        json_array_append(statements, statement);
    }
    return statements;
}

static void index_function(Judge *judge, const json_t *fact)
{
    json_t *function = with_source(carry_over(judge, fact, STRINGS("name")), judge, fact);
    tree_set(function, "chunks", list_chunks(judge->output, fact));
    tree_set(function, "statements", list_statements(judge, fact));
    const Strings lists = STRINGS("calls", "writes");
    EACH (list, lists) {
        tree_set(function, *list, json_array());
        TREE_EACH (use, json_object_get(fact, *list))
            tree_add(function, *list, carry_over(judge, use, STRINGS("name")));
    }
    judge_function(judge, fact, function);
    TREE_EACH (branch, json_object_get(fact, "branches"))
        index_branch(judge, function, branch);
    tree_add(judge->index, "functions", function);
}

static void index_file(Judge *judge, const json_t *facts)
{
    TREE_EACH (fact, json_object_get(facts, "definitions"))
        tree_add(judge->index, "definitions",
            with_chunk(carry_over(judge, fact, STRINGS("name", "kind", "text")), judge, fact));
    if (!is_gated(judge->tangle->project, judge->output->path) || judge->symbols->broken)
        return;
    judge_file(judge, facts);
    TREE_EACH (fact, json_object_get(facts, "functions"))
        index_function(judge, fact);
}

static void index_files(Judge *judge, bool changed_only)
{
    const json_t *survey = survey_build(judge->tangle, changed_only);
    EACH (output, judge->tangle->outputs) {
        const json_t *facts = json_object_get(survey, output->path);
        judge->output = output;
        if (json_is_null(facts))
            tree_set(judge->index, "complete", json_false());
        else if (facts && (output->changed_by_rows || !changed_only))
            index_file(judge, facts);
    }
}

const char *block_text(const Block *block, const char *margin)
{
    Buffer text = {0};
    EACH (line, block->lines)
        buffer_printf(&text, "%s%s\n", margin, line->text);
    return buffer_text(&text);
}

json_t *row_json(const Row *row)
{
    return json_pack("{so so ss sb sb so so so so so so so}", "id", tree_string(row->id),
        "title", tree_string(row->title), "status", row_status_name(row->status),
        "in_force", row_in_force(row), "observable", row->observable,
        "ports", tree_strings(row->ports), "retail", tree_strings(row->retail),
        "evidence", tree_strings(row->evidence), "blocker", tree_string(row->blocker),
        "settle", tree_string(row->settle), "file", tree_string(row->document->path),
        "pin", tree_string(row->pin));
}

static json_t *describe_row(const Row *row)
{
    json_t *changes = json_array();
    EACH (change, row->changes)
        json_array_append(changes,
            json_pack("{so so so so si}", "rows", tree_strings(change->ids), "chunk",
                tree_string(change->chunk_name), "quotes", tree_string(block_text(change->quotes, "")),
                "instead", tree_string(block_text(change->instead, "")), "line", change->quotes->line));
    return tree_set(row_json(row), "changes", changes);
}

static Judge start_index(const Tangle *tangle)
{
    Judge judge = {.tangle = tangle, .symbols = symbols_load(tangle->project)};
    judge.index = json_pack("{si sb s[] s[] s[] s[] s[] s[]}", "format", INDEX_FORMAT,
        "complete", !judge.symbols->broken, "retail", "functions", "branches", "definitions",
        "asides", "rows");
    return judge;
}

json_t *index_build(const Tangle *tangle)
{
    Judge judge = start_index(tangle);
    json_object_update(judge.index, evidence_read(tangle->project, judge.symbols));
    judge_learn_pins(&judge);
    index_files(&judge, false);
    EACH (row, tangle->project->rows)
        tree_add(judge.index, "rows", describe_row(row));
    accounts_settle(tangle, judge.symbols, judge.index);
    return judge.index;
}

json_t *index_build_pure(Project *project)
{
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    return pure ? index_build(pure) : NULL;
}

json_t *index_read(const Tangle *tangle)
{
    Diagnostics findings = {0};
    Diagnostics *before = divert_diagnostics(&findings);
    json_t *index = index_build(tangle);
    divert_diagnostics(before);
    if (tree_flag(index, "complete"))
        return index;
    EACH (finding, findings)
        if (finding->severity == SEVERITY_FAILURE || equal(finding->rule, "compile"))
            report(*finding);
    return NULL;
}

void index_check_changed_files(const Tangle *tangle)
{
    Judge judge = start_index(tangle);
    index_files(&judge, true);
}
