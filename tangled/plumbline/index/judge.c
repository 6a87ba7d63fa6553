/* Generated from spec/compiler/index/38-judge.nw; edit that file, not this one. */
#include "index/judge.h"

#include "base/tree.h"

#include <fnmatch.h>
#include <string.h>

Place judge_place(const Judge *judge, const json_t *fact)
{
    return output_place(judge->output, (int)tree_number(fact, "line"),
        (int)tree_number(fact, "column"));
}

static bool lines_lie_in(const Symbol *symbol, const Reference *reference, Place place)
{
    for (size_t i = 0; i < reference->line_count; i++) {
        if (symbol_has_line(symbol, reference->lines[i]))
            continue;
        report_error(place, "line-outside-function", "L%u is not in %s, %s", reference->lines[i],
            symbol->name,
            symbol->first_line
                ? format("which is L%u to L%u", symbol->first_line, symbol->last_line)
                : "for which the table gives no lines");
        return false;
    }
    return true;
}

static const char *where_name_leads(const Symbols *symbols, const char *name)
{
    Strings addresses = {0}, names = {0};
    EACH (symbol, symbols->list) {
        PUSH(names, symbol->name);
        if (symbol_is_named(symbol, name))
            PUSH(addresses, address_text(symbol->address));
    }
    if (addresses.count)
        return format("%s is at %s", name, join(addresses, " and "));
    return format("no symbol is named '%s'%s", name, did_you_mean(name, names));
}

const Symbol *judge_reference(const Symbols *symbols, const Reference *reference, bool anywhere,
    Place place)
{
    const Symbol *symbol = symbol_containing(symbols, reference->address);
    const char *address = address_text(reference->address);
    if (!reference->name)
        report_error(place, "malformed-citation", "the function's name must stand before @%s",
            address);
    else if (!symbol || !symbol_is_named(symbol, reference->name))
        report_error(place, "unknown-function", "%s is in %s, but %s", address,
            symbol ? symbol->name : "no function of the table",
            where_name_leads(symbols, reference->name));
    else if (!anywhere && symbol->address != reference->address)
        report_error(place, "not-an-entry", "%s is inside %s; its entry is %s", address,
            symbol->name, address_text(symbol->address));
    else if (!anywhere && !symbol->is_function)
        report_error(place, "unknown-function", "%s is data, not a function", symbol->name);
    else if (lines_lie_in(symbol, reference, place))
        return symbol;
    return NULL;
}

static bool may_cite_row(const Judge *judge, const char *id, Place place)
{
    const Row *row = project_row(judge->tangle->project, id);
    if (!row) {
        Strings ids = {0};
        EACH (known, judge->tangle->project->rows)
            PUSH(ids, known->id);
        report_error(place, "unknown-row", "the register has no row %s%s", id,
            did_you_mean(id, ids));
        return false;
    }
    EACH (applied, judge->tangle->rows)
        if (*applied == row)
            return true;
    if (row->status != ROW_STANDING)
        report_error(place, "row-not-standing",
            "%s is %s, and only a standing row's code may stand in a chapter; move this into the "
            "row's change",
            id, row_status_name(row->status));
    return row->status == ROW_STANDING;
}

static const Symbol *cited_function(const Judge *judge, uint64_t address, Place place)
{
    const Symbol *symbol = symbol_containing(judge->symbols, address);
    Strings named = {0};
    TREE_EACH (tag, json_object_get(judge->function, "retail")) {
        if (symbol && tree_is(tag, "address", address_text(symbol->address)))
            return symbol;
        PUSH(named, format("%s @%s", tree_text(tag, "name"), tree_text(tag, "address")));
    }
    if (symbol && judge->tag_is_faulty)
        return symbol;
    report_error(place, "address-outside-function", "%s is in %s, but '%s' names %s",
        address_text(address), symbol ? symbol->name : "no function of the table",
        tree_text(judge->function, "name"),
        named.count ? join(named, " and ") : "no retail function");
    return NULL;
}

void judge_learn_pins(Judge *judge)
{
    TREE_EACH (pin, json_object_get(judge->index, "pins"))
        TREE_EACH (instruction, json_object_get(pin, "listing"))
            if (tree_text(instruction, "address"))
                map_put(&judge->pinned, tree_text(instruction, "address"), instruction);
}

static const char *grade_address(const Judge *judge, const Symbol *symbol, const Reference *cited)
{
    if (cited->address != symbol->address)
        return map_get(&judge->pinned, address_text(cited->address)) ? "bytes" : "instruction";
    for (size_t i = 0; i < cited->line_count; i++)
        if (!symbol_decision(symbol, cited->lines[i], NULL))
            return "line";
    return cited->line_count ? "decision" : "function";
}

static json_t *describe_citation(const Reference *cited, const Symbol *symbol, const char *grade)
{
    const char *text = symbol ? format("@%s", address_text(cited->address)) : cited->row;
    json_t *lines = json_array();
    for (size_t i = 0; i < cited->line_count; i++) {
        json_array_append(lines, json_integer(cited->lines[i]));
        text = format("%s L%u", text, cited->lines[i]);
    }
    return json_pack("{ss so ss? so ss? so so}", "grade", grade, "text", tree_string(text),
        "address", symbol ? address_text(cited->address) : NULL,
        "retail", tree_string(symbol ? symbol->name : NULL),
        "retail_address", symbol ? address_text(symbol->address) : NULL,
        "lines", lines, "row", tree_string(cited->row));
}

static json_t *judge_citation(const Judge *judge, const Reference *cited, Place place)
{
    if (cited->row)
        return may_cite_row(judge, cited->row, place) ? describe_citation(cited, NULL, "row")
                                                      : NULL;
    const Symbol *symbol = cited_function(judge, cited->address, place);
    if (!symbol || !lines_lie_in(symbol, cited, place))
        return NULL;
    if (symbol->first_line && !cited->line_count) {
        report_error(place, "missing-line",
            "this citation needs the line where %s decides, from L%u to L%u", symbol->name,
            symbol->first_line, symbol->last_line);
        return NULL;
    }
    return describe_citation(cited, symbol, grade_address(judge, symbol, cited));
}

static Comment read_comment(const Judge *judge, const json_t *fact)
{
    const Comment comment = comment_parse(tree_text(fact, "text"));
    if (comment.fault)
        report_error(judge_place(judge, fact), "malformed-citation", "cannot read '%s': %s",
            comment.text, comment.fault);
    return comment;
}

/* Adds the valid citations of a comment to an array. */
static void judge_comment(const Judge *judge, const json_t *fact, bool operand, json_t *citations)
{
    const Comment comment = read_comment(judge, fact);
    const Place place = judge_place(judge, fact);
    for (size_t i = 0; !comment.fault && i < comment.count; i++) {
        json_t *citation = judge_citation(judge, &comment.references[i], place);
        if (citation)
            json_array_append(citations,
                tree_set(tree_set_place(citation, place), "operand", json_boolean(operand)));
    }
}

static void judge_loose_comment(const Judge *judge, const json_t *fact)
{
    const Comment comment = read_comment(judge, fact);
    const Place place = judge_place(judge, fact);
    for (size_t i = 0; !comment.fault && i < comment.count; i++)
        if (comment.references[i].row)
            may_cite_row(judge, comment.references[i].row, place);
        else
            report_error(place, "misplaced-citation",
                "'%s' belongs to no function: a tag stands directly above a definition, and a "
                "citation inside one",
                comment.text);
}

size_t grade_rank(const char *grade)
{
    const Strings grades = split_words(GRADES);
    size_t rank = 0;
    while (rank + 1 < grades.count && !equal(grades.at[rank], grade))
        rank++;
    return rank;
}

static const char *inherit_grade(const Judge *judge, const json_t *branch, json_t *citations)
{
    const json_t *tag = json_array_get(json_object_get(judge->function, "retail"), 0);
    const Strings rows = tree_texts(json_object_get(judge->function, "rows"), NULL);
    if (tree_text(judge->function, "host"))
        return "host";
    if (rows.count && !tag) {
        json_t *citation = describe_citation(&(Reference){.row = rows.at[0]}, NULL, "row");
        json_array_append(citations,
            tree_set(tree_set_place(citation, tree_place(branch)), "operand", json_false()));
        return "row";
    }
    const char *cure = "name its retail function above the function, or mark that 'host:'";
    if (tag)
        cure = format("add /* @%s L... */ for %s, or the id of a row", tree_text(tag, "address"),
            tree_text(tag, "name"));
    if (tag || !judge->tag_is_faulty)
        report_error(tree_place(branch), "uncited-branch", "this %s in '%s' has no citation; %s",
            tree_text(branch, "kind"), tree_text(branch, "function"), cure);
    return "uncited";
}

void judge_branch(const Judge *judge, const json_t *fact, json_t *branch)
{
    json_t *citations = json_array();
    const char *grade = "uncited";
    for (size_t i = 0; i < tree_count(fact, "comments"); i++)
        judge_comment(judge, json_array_get(json_object_get(fact, "comments"), i), i > 0,
            citations);
    if (!tree_count(fact, "comments"))
        grade = inherit_grade(judge, branch, citations);
    TREE_EACH (citation, citations)
        if (!tree_flag(citation, "operand") &&
            grade_rank(tree_text(citation, "grade")) < grade_rank(grade))
            grade = tree_text(citation, "grade");
    tree_set(tree_set(branch, "citations", citations), "grade", tree_string(grade));
}

static bool judge_retail_tag(const Judge *judge, const Comment *tag, Place place, json_t *function)
{
    const Symbol *symbol = judge_reference(judge->symbols, tag->references, false, place);
    if (!symbol)
        return false;
    const char *address = address_text(symbol->address);
    if (tree_find(json_object_get(function, "retail"), "address", address))
        report_warning(place, "repeated-tag", "%s is named twice above this function",
            symbol->name);
    else
        tree_add(function, "retail",
            tree_set_place(json_pack("{so ss sb}", "name", tree_string(symbol->name), "address",
                               address, "entry", tag->entry),
                place));
    return true;
}

/* Records a tag in the function; false after an error message. */
static bool judge_tag(const Judge *judge, const json_t *fact, json_t *function)
{
    const Place place = judge_place(judge, fact);
    const Comment tag = read_comment(judge, fact);
    if (tag.fault)
        return false;
    if (tag.kind == COMMENT_RETAIL)
        return judge_retail_tag(judge, &tag, place, function);
    if (tag.kind == COMMENT_HOST)
        tree_set(function, "host", tree_string(tag.reason));
    for (size_t i = 0; i < tag.count; i++) {
        const char *row = tag.references[i].row;
        if (!row)
            report_error(place, "misplaced-citation", "above a function, write 'retail: Name @%s'",
                address_text(tag.references[i].address));
        if (!row || !may_cite_row(judge, row, place))
            return false;
        tree_add(function, "rows", tree_string(row));
    }
    return true;
}

static void refuse_host_in_solver(const Judge *judge, const json_t *fact)
{
    const Strings patterns = yaml_list(judge->tangle->project->settings, "solver");
    for (unsigned line = tree_number(fact, "line"); line <= tree_number(fact, "last_line");
         line++) {
        const Place place = output_place(judge->output, (int)line, 0);
        EACH (pattern, patterns)
            if (place.file && fnmatch(*pattern, place.file, FNM_LEADING_DIR) == 0) {
                report_error(place, "host-in-solver",
                    "'%s' is marked 'host:', but this document is the solver's, where every branch "
                    "must cite retail or a row",
                    tree_text(fact, "name"));
                return;
            }
    }
}

void judge_function(Judge *judge, const json_t *fact, json_t *function)
{
    json_object_update(function,
        json_pack("{s[] sn s[] s[]}", "retail", "host", "rows", "citations"));
    judge->function = function;
    judge->tag_is_faulty = false;
    TREE_EACH (tag, json_object_get(fact, "tags"))
        judge->tag_is_faulty |= !judge_tag(judge, tag, function);
    const bool has_meaning = tree_count(function, "retail") || tree_count(function, "rows");
    if (has_meaning && tree_text(function, "host")) {
        report_error(tree_place(function), "host-and-retail",
            "'%s' is marked 'host:' but also stands for retail or a row; it cannot be both",
            tree_text(function, "name"));
        tree_set(function, "host", json_null());
    }
    if (!has_meaning && !tree_text(function, "host") && !judge->tag_is_faulty)
        tree_set(function, "host", tree_string(judge->host_file));
    if (tree_text(function, "host"))
        refuse_host_in_solver(judge, fact);
    TREE_EACH (comment, json_object_get(fact, "comments"))
        if (comment_parse(tree_text(comment, "text")).kind == COMMENT_CITATION)
            judge_comment(judge, comment, false, json_object_get(function, "citations"));
        else
            report_error(judge_place(judge, comment), "misplaced-citation",
                "a 'retail:' or 'host:' tag speaks for a whole function, and stands above it");
}

static void note_host_file(Judge *judge, json_t *comments)
{
    TREE_EACH (fact, comments) {
        const Comment comment = comment_parse(tree_text(fact, "text"));
        if (comment.kind == COMMENT_HOST_FILE && !comment.fault)
            judge->host_file = comment.reason;
    }
}

void judge_file(Judge *judge, const json_t *facts)
{
    judge->host_file = NULL;
    note_host_file(judge, json_object_get(facts, "comments"));
    TREE_EACH (function, json_object_get(facts, "functions"))
        note_host_file(judge, json_object_get(function, "tags"));
    TREE_EACH (refusal, json_object_get(facts, "refusals"))
        report_error(judge_place(judge, refusal), tree_text(refusal, "rule"), "%s",
            tree_text(refusal, "message"));
    TREE_EACH (fact, json_object_get(facts, "comments"))
        judge_loose_comment(judge, fact);
}
