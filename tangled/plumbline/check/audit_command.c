/* Generated from spec/compiler/check/64-audit-command.nw; edit that file, not this one. */
#include "check/cited.h"
#include "index/index.h"

typedef struct {
    const Model *model;
    Lexicon lexicon;
    bool *is_cited; /* by a symbol's position in the table */
    size_t files, citations, wrong;
} Audit;

static void audit_file(Audit *audit, const char *path, bool is_named)
{
    Diagnostics faults = {0}, *before = divert_diagnostics(&faults);
    const char *text = read_text(path, path);
    divert_diagnostics(before);
    EACH (fault, faults)
        if (!text && (is_named || equal(fault->rule, "read")))
            report(*fault);
    if (!text)
        return;
    audit->files++;
    EACH (cited, find_cited(&audit->lexicon, text, path)) {
        audit->citations++;
        audit->wrong += cited->fault != NULL;
        if (cited->fault)
            report_error((Place){path, cited->place.line, -1}, "miscited", "%s", cited->fault);
        EACH (symbol, cited->symbols)
            audit->is_cited[*symbol - audit->model->symbols.list.at] = true;
    }
}

static void audit_path(Audit *audit, const char *path)
{
    if (!is_folder(path)) {
        audit_file(audit, path, true);
        return;
    }
    const Strings names = list_files(path, "");
    EACH (name, names) {
        show_progress("reading", (size_t)(name - names.at), names.count);
        audit_file(audit, path_join(path, *name), false);
    }
    show_progress("", 0, 0);
}

static json_t *findings_of(const Audit *audit)
{
    const Model *model = audit->model;
    json_t *findings = json_pack("{sI sI sI s[] s[] s[]}", "files", (json_int_t)audit->files,
        "citations", (json_int_t)audit->citations, "wrong", (json_int_t)audit->wrong, "cited",
        "uncited", "rows");
    Map touched = {0};
    EACH (symbol, model->symbols.list) {
        const bool is_cited = audit->is_cited[symbol - model->symbols.list.at];
        if (is_cited || (symbol->required && symbol->is_function))
            tree_add(findings, is_cited ? "cited" : "uncited",
                json_pack("{so ss so}", "name", tree_string(symbol->name), "address",
                    address_text(symbol->address), "scope", tree_string(symbol->scope)));
        EACH (row, is_cited ? rows_touching(model, symbol) : (RowSet){0})
            PUSH(*MAP_AT(&touched, (*row)->id, Strings), symbol->name);
    }
    EACH (row, model->project->rows) {
        const Strings *names = map_get(&touched, row->id);
        if (names)
            tree_add(findings, "rows",
                json_pack("{ss ss so so}", "id", row->id, "status", row_status_name(row->status),
                    "title", tree_string(row->title), "functions", tree_strings(*names)));
    }
    return findings;
}

static void print_findings(const Audit *audit, const json_t *findings, bool with_lists)
{
    if (with_lists && tree_count(findings, "uncited"))
        puts("Functions in scope that are never cited:");
    TREE_EACH (function, json_object_get(findings, with_lists ? "uncited" : ""))
        puts(printable(format("  %s  %s", tree_text(function, "address"), tree_text(function, "name"))));
    if (with_lists && tree_count(findings, "rows"))
        puts("Rows that touch the functions that are cited:");
    TREE_EACH (row, json_object_get(findings, with_lists ? "rows" : ""))
        puts(printable(format("  %-8s %s (%s)", tree_text(row, "id"),
            join(split_words(tree_text(row, "title")), " "),
            join(tree_texts(json_object_get(row, "functions"), NULL), ", "))));
    printf("%zu citation%s in %zu file%s, %zu wrong. Functions: %zu cited, %zu never. Rows: %zu.\n",
        audit->citations, plural(audit->citations), audit->files, plural(audit->files), audit->wrong,
        tree_count(findings, "cited"), tree_count(findings, "uncited"), tree_count(findings, "rows"));
}

static int run_audit(const Invocation *invocation)
{
    if (!invocation->operands.count)
        return misuse(invocation, "name the files or folders of a port");
    Audit audit = {.model = model_open(project_open())};
    if (!audit.model)
        return STATUS_FAILURE;
    audit.lexicon = lexicon_of(audit.model);
    audit.is_cited = NEW_ARRAY(bool, audit.model->symbols.list.count + 1);
    EACH (path, invocation->operands)
        audit_path(&audit, *path);
    if (exit_status() == STATUS_FAILURE && !audit.files)
        return STATUS_FAILURE;
    json_t *findings = findings_of(&audit);
    if (invocation->json)
        print_result(findings);
    else
        print_findings(&audit, findings, !option_given(invocation, "brief"));
    return STATUS_OK;
}

const Command audit_command = {
    .name = "audit",
    .operands = "PATH...",
    .summary = "check the citations in another port's source",
    .details = "Reports each retail name beside an address that is not in that function in any build.\n"
               "Then lists the functions in scope that are never cited, and the rows that touch the rest.",
    .options = (const Option[]){{"brief", NULL, "leave out the two lists"}, {0}},
    .run = run_audit};
