/* Generated from spec/compiler/index/52-model-json.nw; edit that file, not this one. */
#include "index/model_json.h"

/* Sets a member to an array of `value`, evaluated with `item` at each element of a list. */
#define SET_ARRAY(object, key, item, list, value) \
    do { \
        tree_set((object), (key), json_array()); \
        EACH (item, list) \
            tree_add((object), (key), (value)); \
    } while (0)

static json_t *number_or_null(uint64_t number)
{
    return number ? json_integer((json_int_t)number) : json_null();
}

static json_t *with_lines(json_t *object, LineNumbers lines)
{
    SET_ARRAY(object, "lines", line, lines, json_integer(*line));
    return object;
}

static json_t *named_json(const char *name, Place place)
{
    return tree_set_place(json_pack("{so}", "name", tree_string(name)), place);
}

static json_t *reason_json(const Aside *aside)
{
    return aside ? tree_set_place(json_pack("{so}", "reason", tree_string(aside->reason)), aside->place)
                 : json_null();
}

static json_t *aside_json(const Aside *aside)
{
    json_t *json = json_pack("{so ss}", "name", tree_string(aside->symbol->name), "address",
        address_text(aside->symbol->address));
    json_object_update(with_lines(json, aside->lines), reason_json(aside));
    return json;
}

static json_t *decision_json(const Decision *decision)
{
    json_t *json = json_pack("{si si so ss}", "first_line", decision->first_line,
        "last_line", decision->last_line, "kind", tree_string(decision->kind),
        "status", account_names[decision->account]);
    SET_ARRAY(json, "branches", branch, decision->branches,
        json_integer((json_int_t)(*branch)->number));
    SET_ARRAY(json, "cited_at", cited, decision->citations,
        tree_set_place(json_object(), (*cited)->place));
    return tree_set(json, "aside", reason_json(decision->aside));
}

static json_t *symbol_json(const Symbol *symbol)
{
    json_t *others = json_object();
    EACH (other, symbol->other_addresses)
        tree_set(others, other->build, tree_string(address_text(other->address)));
    json_t *json = json_pack("{so ss so ss so so so so so so sb ss so so so}",
        "name", tree_string(symbol->name), "address", address_text(symbol->address),
        "size", number_or_null(symbol->size), "kind", symbol->is_function ? "function" : "data",
        "module", tree_string(symbol->module), "scope", tree_string(symbol->scope),
        "note", tree_string(*symbol->note ? symbol->note : NULL),
        "first_line", number_or_null(symbol->first_line),
        "last_line", number_or_null(symbol->last_line), "other_addresses", others,
        "required", symbol->required, "status", account_names[symbol->account],
        "functions", tree_strings(function_names(symbol->functions)),
        "entry", tree_string(symbol->entry ? symbol->entry->name : NULL),
        "aside", reason_json(symbol->aside));
    SET_ARRAY(json, "decisions", decision, symbol->decisions, decision_json(decision));
    return tree_set(json, "table_line", json_integer(symbol->place.line));
}

static json_t *citation_json(const Citation *citation)
{
    const Symbol *symbol = citation->symbol;
    json_t *json = json_pack("{ss so ss? so ss?}", "grade", grade_names[citation->grade],
        "text", tree_string(citation->text), "address", symbol ? address_text(citation->address) : NULL,
        "retail", tree_string(symbol ? symbol->name : NULL),
        "retail_address", symbol ? address_text(symbol->address) : NULL);
    tree_set(with_lines(json, citation->lines), "row", tree_string(symbol ? NULL : citation->row->id));
    return tree_set(tree_set_place(json, citation->place), "operand", json_boolean(citation->operand));
}

static json_t *branch_json(const Branch *branch)
{
    json_t *json = json_pack("{ss so si so si si so so si so sn ss si so}",
        "kind", branch_kind_names[branch->kind], "condition", tree_string(branch->condition),
        "outcomes", branch->outcomes, "file", tree_string(branch->place.file),
        "line", branch->place.line, "column", branch->place.column, "chunk", tree_string(branch->chunk),
        "source", tree_string(branch->function->source->path), "source_line", branch->source_line,
        "function", tree_string(branch->function->name), "citations",
        "grade", grade_names[branch->grade], "number", (int)branch->number,
        "id", tree_string(branch->id));
    SET_ARRAY(json, "citations", citation, branch->citations, citation_json(*citation));
    if (branch->verdict.testimony)
        tree_set(json, "verdict", tree_string(testimony_names[branch->verdict.testimony]));
    if (branch->verdict.testimony == TESTIMONY_UNMATCHED && branch->excuse)
        tree_set(json, "unmatched_because", tree_string(branch->excuse->reason));
    return json;
}

static json_t *definition_json(const Definition *definition)
{
    json_t *json = json_pack("{so ss so}", "name", tree_string(definition->name),
        "kind", definition_kind_names[definition->kind], "text", tree_string(definition->text));
    return tree_set(tree_set_place(json, definition->place), "chunk", tree_string(definition->chunk));
}

static json_t *statement_json(const Statement *statement)
{
    json_t *json = json_pack("{so so}", "text", tree_string(statement->text),
        "shape", tree_string(statement->shape));
    tree_set_place(json, statement->place);
    SET_ARRAY(json, "branches", branch, statement->branches,
        json_integer((json_int_t)(*branch)->number));
    return json;
}

static json_t *tag_json(const Tag *tag)
{
    return tree_set_place(json_pack("{so ss sb}", "name", tree_string(tag->symbol->name),
                              "address", address_text(tag->symbol->address), "entry", tag->entry),
        tag->place);
}

static json_t *function_json(const Function *function)
{
    json_t *json = named_json(function->name, function->place);
    json_object_update(json,
        json_pack("{so so si so}", "chunk", tree_string(function->chunk),
            "source", tree_string(function->source->path), "source_line", function->source_line,
            "chunks", tree_strings(function->chunks)));
    SET_ARRAY(json, "statements", statement, function->statements, statement_json(statement));
    SET_ARRAY(json, "calls", call, function->calls, named_json(call->name, call->place));
    SET_ARRAY(json, "writes", field, function->writes, named_json(field->name, field->place));
    SET_ARRAY(json, "retail", tag, function->tags, tag_json(tag));
    tree_set(json, "host", tree_string(function->host));
    SET_ARRAY(json, "rows", row, function->rows, tree_string((*row)->id));
    SET_ARRAY(json, "citations", citation, function->citations, citation_json(*citation));
    return json;
}

static json_t *block_json(const EvidenceBlock *block, json_t *members)
{
    json_t *json = json_pack("{ss ss}", "id", block->id, "anchor", block->anchor);
    json_object_update(tree_set_place(json, block->place), members);
    return json;
}

static json_t *byte_pin_json(const BytePin *pin)
{
    return block_json(&pin->block,
        json_pack("{ss ss? ss? ss ss? ss? ss? so so so}", "kind", pin->kind,
            "function", pin->symbol ? pin->symbol->name : NULL,
            "address", pin->bytes.size ? address_text(pin->address) : NULL,
            "bytes", bytes_as_hex(pin->bytes.data, pin->bytes.size), "value", pin->value,
            "cut", pin->cut, "source", pin->source, "taken_when", tree_strings(pin->taken_when),
            "listing", listing_json(&pin->listing), "jumps", jumps_json(&pin->listing)));
}

static json_t *guard_json(const Guard *guard)
{
    return block_json(&guard->block,
        json_pack("{ss ss so so so so sb}", "never", guard->never, "why", guard->why,
            "chunks", tree_strings(guard->chunks), "functions", tree_strings(guard->functions),
            "rows", tree_strings(guard->rows), "rules", tree_strings(guard->rules),
            "enforced", guard->rules.count > 0));
}

static json_t *claimed_json(const Citation *citation)
{
    json_t *json = json_pack("{ss ss ss}", "function", citation->symbol->name,
        "address", address_text(citation->address),
        "retail_address", address_text(citation->symbol->address));
    tree_set(with_lines(json, citation->lines), "text", tree_string(citation->text));
    return tree_set_place(json, citation->place);
}

static json_t *claim_json(const Claim *claim)
{
    json_t *json = block_json(&claim->block,
        json_pack("{ss ss ss?}", "standing", standing_names[claim->standing],
            "statement", claim->statement, "settle", claim->settle));
    SET_ARRAY(json, "retail", citation, claim->retail, claimed_json(*citation));
    SET_ARRAY(json, "pins", pin, claim->byte_pins, json_string((*pin)->block.id));
    tree_set(json, "tests", tree_strings(claim->tests));
    SET_ARRAY(json, "sources", source, claim->sources,
        json_pack("{ss sb ss?}", "source", source->name, "agrees", source->agrees,
            "remark", source->remark));
    SET_ARRAY(json, "refuted_by", other, claim->refuted_by, json_string((*other)->block.id));
    SET_ARRAY(json, "rests_on", other, claim->rests_on, json_string((*other)->block.id));
    SET_ARRAY(json, "dependents", dependent, claim->dependents,
        tree_set_place(json_pack("{ss ss}", "kind", dependent->kind, "name", dependent->name),
            dependent->place));
    return json;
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
    const Yaml *front = row->document->front;
    return json_pack("{so so ss sb sb so so so so so so so ss* ss* sO*}", "id", tree_string(row->id),
        "title", tree_string(row->title), "status", row_status_name(row->status),
        "in_force", row_in_force(row), "observable", row->observable,
        "ports", tree_strings(row->ports), "retail", tree_strings(row->retail),
        "evidence", tree_strings(row->evidence), "blocker", tree_string(row->blocker),
        "settle", tree_string(row->settle), "file", tree_string(row->document->path),
        "pin", tree_string(row->pin), "notice", tree_text(front->root, "notice"),
        "symptom", tree_text(front->root, "symptom"), "found", yaml_get(front, "found"));
}

static json_t *row_with_changes(const Row *row)
{
    json_t *json = row_json(row);
    SET_ARRAY(json, "changes", change, row->changes,
        json_pack("{so so so so si}", "rows", tree_strings(change->ids),
            "chunk", tree_string(change->chunk_name),
            "quotes", tree_string(block_text(change->quotes, "")),
            "instead", tree_string(block_text(change->instead, "")), "line", change->quotes->line));
    return json;
}

static json_t *row_evidence_json(const RowLinks *links)
{
    json_t *json = json_object();
    SET_ARRAY(json, "claims", claim, links->claims, json_string((*claim)->block.id));
    tree_set(json, "own", tree_string(standing_names[links->own]));
    return tree_set(json, "standing", tree_string(standing_names[links->standing]));
}

static json_t *counts_json(const unsigned counts[ACCOUNT_COUNT])
{
    return json_pack("{si si si si}", "total", accounts_total(counts), "cited", counts[ACCOUNT_CITED],
        "aside", counts[ACCOUNT_ASIDE], "open", counts[ACCOUNT_OPEN]);
}

json_t *totals_json(const Model *model)
{
    const Totals *totals = &model->totals;
    json_t *grades = json_object(), *scopes = json_object();
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        tree_set(grades, grade_names[grade], json_integer(totals->grades[grade]));
    EACH (scope, totals->scopes)
        tree_set(scopes, scope->scope,
            json_pack("{so so}", "functions", counts_json(scope->functions),
                "decisions", counts_json(scope->decisions)));
    return json_pack("{si so so so so s{si si}}", "branches", (int)model->branches.count,
        "grades", grades, "functions", counts_json(totals->all.functions),
        "decisions", counts_json(totals->all.decisions), "scopes", scopes,
        "lines", "total", totals->lines, "on_decision", totals->lines_on_decisions);
}

json_t *model_json(const Model *model)
{
    json_t *index = json_pack("{si sb}", "format", 1, "complete", model->complete);
    json_t *row_evidence = json_object();
    SET_ARRAY(index, "retail", symbol, model->symbols.list, symbol_json(symbol));
    SET_ARRAY(index, "functions", function, model->functions, function_json(*function));
    SET_ARRAY(index, "branches", branch, model->branches, branch_json(*branch));
    SET_ARRAY(index, "definitions", definition, model->definitions, definition_json(definition));
    SET_ARRAY(index, "asides", aside, model->asides, aside_json(*aside));
    SET_ARRAY(index, "rows", links, model->rows, row_with_changes(links->row));
    SET_ARRAY(index, "claims", claim, model->claims, claim_json(*claim));
    SET_ARRAY(index, "pins", pin, model->byte_pins, byte_pin_json(*pin));
    SET_ARRAY(index, "guards", guard, model->guards, guard_json(*guard));
    EACH (links, model->rows)
        tree_set(row_evidence, links->row->id, row_evidence_json(links));
    return tree_set(tree_set(index, "row_evidence", row_evidence), "totals", totals_json(model));
}
