/* Generated from spec/compiler/index/41-functions.nw; edit that file, not this one. */
#include "index/index.h"

#include <fnmatch.h>

typedef struct {
    const Model *model;
    const Output *output;
    const char *host_file; /* the reason in its `host file:` tag, or null */
    bool skips_documentation;
    Function *function; /* the current one */
    bool tag_is_faulty; /* one of its tags was refused */
    Functions functions;
    Diagnostics findings;
    bool is_sound; /* none of those is an error */
} Reading;

static Place place_of(const Reading *reading, Snippet snippet)
{
    return output_place(reading->output, (int)snippet.line, (int)snippet.column);
}

static Snippets heeded(const Reading *reading, Snippets comments)
{
    Snippets kept = {0};
    EACH (comment, comments)
        if (!reading->skips_documentation || !comment_parse(comment->text).is_documentation)
            PUSH(kept, *comment);
    return kept;
}

const char *chunk_name_at(const Output *output, unsigned line)
{
    const Chunk *chunk =
        line && line <= output->origins.count ? output->origins.at[line - 1].chunk : NULL;
    return chunk ? chunk->name : NULL;
}

static Comment read_comment(const Reading *reading, Snippet text)
{
    Comment comment = comment_parse(text.text);
    if (comment.fault) {
        report_error(place_of(reading, text), "malformed-citation", "cannot read '%s': %s",
            comment.text, comment.fault);
        comment.references.count = 0;
    }
    return comment;
}

static void read_citations(const Reading *reading, Snippet text, Citations *citations)
{
    const Comment comment = read_comment(reading, text);
    EACH (cited, comment.references) {
        Citation *citation = resolve_citation(reading->model, reading->function,
            reading->tag_is_faulty, cited, place_of(reading, text));
        if (citation)
            PUSH(*citations, citation);
    }
}

static bool read_retail_tag(const Reading *reading, const Comment *tag, Place place)
{
    const Symbol *symbol =
        resolve_named_reference(&reading->model->symbols, tag->references.at, false, place);
    if (symbol && function_tag(reading->function, symbol))
        report_warning(place, "repeated-tag", "%s is named twice above this function", symbol->name);
    else if (symbol)
        PUSH(reading->function->tags, (Tag){reading->function, symbol, tag->entry, place});
    return symbol != NULL;
}

/* False after an error message. */
static bool read_tag(const Reading *reading, Snippet text)
{
    const Place place = place_of(reading, text);
    const Comment tag = read_comment(reading, text);
    if (tag.fault)
        return false;
    if (tag.kind == COMMENT_RETAIL)
        return read_retail_tag(reading, &tag, place);
    if (tag.kind == COMMENT_HOST)
        reading->function->host = tag.reason;
    EACH (cited, tag.references) {
        const Row *row = cited->row ? resolve_cited_row(reading->model, cited->row, place) : NULL;
        if (!cited->row)
            report_error(place, "misplaced-citation", "above a function, write 'retail: Name @%s'",
                address_text(cited->address));
        if (!row)
            return false;
        PUSH(reading->function->rows, row);
    }
    return true;
}

bool is_solvers(const Project *project, const char *document)
{
    EACH (pattern, yaml_list(project->settings, "solver"))
        if (document && fnmatch(*pattern, document, FNM_LEADING_DIR) == 0)
            return true;
    return false;
}

static void refuse_host_in_solver(const Reading *reading)
{
    const Function *function = reading->function;
    for (unsigned line = function->source_line; line <= function->facts->last_line; line++) {
        const Place place = output_place(reading->output, (int)line, 0);
        if (is_solvers(reading->model->project, place.file)) {
            report_error(place, "host-in-solver",
                "'%s' is marked 'host:', but this document is the solver's, where every branch "
                "must cite retail or a row",
                function->name);
            return;
        }
    }
}

static void read_tags(Reading *reading, Snippets tags)
{
    Function *function = reading->function;
    reading->tag_is_faulty = false;
    EACH (tag, tags)
        reading->tag_is_faulty |= !read_tag(reading, *tag);
    const bool has_meaning = function->tags.count || function->rows.count;
    if (has_meaning && function->host) {
        report_error(function->place, "host-and-retail",
            "'%s' is marked 'host:' but also stands for retail or a row; it cannot be both",
            function->name);
        function->host = NULL;
    }
    if (!has_meaning && !function->host && !reading->tag_is_faulty)
        function->host = reading->host_file;
    if (function->host)
        refuse_host_in_solver(reading);
}

static void inherit(const Reading *reading, Branch *branch)
{
    const Function *function = reading->function;
    const Symbol *symbol = function->tags.count ? function->tags.at[0].symbol : NULL;
    if (function->host) {
        branch->grade = GRADE_HOST;
    } else if (function->rows.count && !symbol) {
        const Reference row = {.row = function->rows.at[0]->id};
        PUSH(branch->citations, resolve_citation(reading->model, function, false, &row, branch->place));
    } else if (symbol || !reading->tag_is_faulty) {
        report_error(branch->place, "uncited-branch", "this %s in '%s' has no citation; %s",
            branch_kind_names[branch->kind], function->name,
            symbol ? format("add /* @%s L... */ for %s, or the id of a row",
                         address_text(symbol->address), symbol->name)
                   : "name its retail function above the function, or mark that 'host:'");
    }
}

static void read_branch(const Reading *reading, const BranchFacts *facts)
{
    Branch *branch = NEW_WITH(Branch, .kind = facts->kind,
        .condition = facts->condition.text,
        .outcomes = facts->outcomes,
        .function = reading->function,
        .place = place_of(reading, facts->condition),
        .chunk = chunk_name_at(reading->output, facts->condition.line),
        .source_line = facts->condition.line,
        .grade = GRADE_UNCITED,
        .facts = facts);
    const Snippets comments = heeded(reading, facts->comments);
    if (comments.count)
        read_citations(reading, comments.at[0], &branch->citations);
    else
        inherit(reading, branch);
    const size_t own = branch->citations.count;
    for (size_t i = 1; i < comments.count; i++)
        read_citations(reading, comments.at[i], &branch->citations);
    for (size_t i = 0; i < branch->citations.count; i++) {
        Citation *citation = branch->citations.at[i];
        citation->branch = branch;
        citation->operand = i >= own;
        branch->grade = i < own ? MIN(branch->grade, citation->grade) : branch->grade;
    }
    PUSH(reading->function->branches, branch);
}

static NameUses name_uses(const Reading *reading, Snippets names)
{
    NameUses uses = {0};
    EACH (name, names)
        PUSH(uses, (NameUse){name->text, place_of(reading, *name), NULL});
    return uses;
}

static Function *describe_function(const Reading *reading, const FunctionFacts *facts)
{
    Function *function = NEW_WITH(Function, .name = facts->name.text,
        .place = place_of(reading, facts->name),
        .chunk = chunk_name_at(reading->output, facts->name.line),
        .source = reading->output,
        .source_line = facts->name.line,
        .calls = name_uses(reading, facts->calls),
        .writes = name_uses(reading, facts->writes),
        .facts = facts);
    for (unsigned line = facts->name.line; line <= facts->last_line; line++) {
        const char *chunk = chunk_name_at(reading->output, line);
        if (chunk)
            PUSH_NEW(function->chunks, chunk);
    }
    return function;
}

static void read_function(Reading *reading, const FunctionFacts *facts)
{
    Function *function = reading->function = describe_function(reading, facts);
    read_tags(reading, heeded(reading, facts->tags));
    EACH (comment, heeded(reading, facts->comments))
        if (comment_parse(comment->text).kind == COMMENT_CITATION)
            read_citations(reading, *comment, &function->citations);
        else
            report_error(place_of(reading, *comment), "misplaced-citation",
                "a 'retail:' or 'host:' tag speaks for a whole function, and stands above it");
    EACH (branch, facts->branches)
        read_branch(reading, branch);
    EACH (statement, facts->statements) {
        const size_t held = statement->end_branch - statement->first_branch;
        PUSH(function->statements,
            (Statement){statement->text, statement->shape,
                {held ? function->branches.at + statement->first_branch : NULL, held, held},
                output_place(reading->output, (int)statement->line, 0)});
    }
    PUSH(reading->functions, function);
}

static void note_host_file(Reading *reading, Snippets comments)
{
    EACH (text, heeded(reading, comments)) {
        const Comment comment = comment_parse(text->text);
        if (comment.kind == COMMENT_HOST_FILE && !comment.fault)
            reading->host_file = comment.reason;
    }
}

static void read_loose_comment(const Reading *reading, Snippet text)
{
    const Comment comment = read_comment(reading, text);
    EACH (cited, comment.references)
        if (cited->row)
            resolve_cited_row(reading->model, cited->row, place_of(reading, text));
        else
            report_error(place_of(reading, text), "misplaced-citation",
                "'%s' belongs to no function: a tag stands directly above a definition, and a "
                "citation inside one",
                comment.text);
}

static Reading read_file(const Model *model, const Output *output, const FileFacts *facts,
    bool skips_documentation)
{
    Reading reading = {model, output, .skips_documentation = skips_documentation};
    Diagnostics *before = divert_diagnostics(&reading.findings);
    note_host_file(&reading, facts->comments);
    EACH (function, facts->functions)
        note_host_file(&reading, function->tags);
    EACH (refusal, facts->refusals)
        report_error(place_of(&reading, refusal->message), refusal->rule, "%s", refusal->message.text);
    EACH (comment, heeded(&reading, facts->comments))
        read_loose_comment(&reading, *comment);
    EACH (function, facts->functions)
        read_function(&reading, function);
    reading.is_sound = error_count() == 0;
    divert_diagnostics(before);
    return reading;
}

static void enter_branch(Model *model, Branch *branch)
{
    const Citation *first = branch->citations.count ? branch->citations.at[0] : NULL;
    const char *meaning = grade_names[branch->grade];
    if (first)
        meaning = first->row ? first->row->id : address_text(first->address);
    const char *stem = format("%s:%s%s", branch->function->name, meaning,
        citation_line(first) ? format(":L%u", citation_line(first)) : "");
    branch->id = stem;
    for (unsigned repeat = 2; !map_add(&model->branches_by_id, branch->id, branch); repeat++)
        branch->id = format("%s#%u", stem, repeat);
    branch->number = model->branches.count;
    PUSH(model->branches, branch);
}

void functions_read(Model *model, const Output *output, const FileFacts *facts)
{
    const Reading with = read_file(model, output, facts, false);
    const Reading without = with.is_sound ? (Reading){0} : read_file(model, output, facts, true);
    EACH (finding, with.findings)
        if (without.is_sound && finding->severity >= SEVERITY_ERROR)
            report_warning(finding->place, finding->rule,
                "%s (so this file's documentation comments are not read)", finding->message);
    const Reading *chosen = without.is_sound ? &without : &with;
    EACH (finding, chosen->findings)
        report(*finding);
    EACH (function, chosen->functions) {
        PUSH(model->functions, *function);
        map_put(&model->functions_by_name, (*function)->name, *function);
        EACH (branch, (*function)->branches)
            enter_branch(model, *branch);
    }
}
