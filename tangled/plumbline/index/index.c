/* Generated from spec/compiler/index/50-index.nw; edit that file, not this one. */
#include "index/index.h"

#include "index/evidence.h"
#include "index/survey.h"
#include "index/symbols.h"

static Model *read_evidence(const Project *project)
{
    Model *model = NEW(Model);
    model->project = project;
    model->symbols = symbols_load(project);
    model->complete = !model->symbols.broken;
    EACH (row, project->rows)
        PUSH(model->rows, (RowLinks){.row = row});
    byte_pins_read(model);
    guards_read(model);
    claims_read(model);
    EACH (links, model->rows)
        row_evidence_read(model, links);
    return model;
}

static void read_file(Model *model, const Output *output, const FileFacts *facts)
{
    EACH (defined, facts->definitions)
        PUSH(model->definitions,
            (Definition){defined->name, defined->kind,
                defined->kind == DEFINES_FUNCTION ? NULL : defined->tokens.text,
                output_place(output, (int)defined->tokens.line, 0),
                chunk_name_at(output, defined->tokens.line)});
    retail_names_read(model, output);
    EACH (pragma, facts->pragmas)
        PUSH(model->pragmas,
            (NameUse){pragma->text, output_place(output, (int)pragma->line, 0), NULL});
    if (is_gated(model->project, output->path) && !model->symbols.broken)
        functions_read(model, output, facts);
}

static void read_files(Model *model, bool changed_only)
{
    const Map survey = survey_build(model->tangle, changed_only);
    EACH (output, model->tangle->outputs) {
        const FileFacts *facts = map_get(&survey, output->path);
        if (!facts && is_surveyed(model->project, output->path))
            model->complete = false;
        else if (facts && (output->changed_by_rows || !changed_only))
            read_file(model, output, facts);
    }
}

static Function *callee_among(Functions namesakes, const Function *caller)
{
    Function *visible = NULL;
    EACH (function, namesakes) {
        if ((*function)->source == caller->source)
            return *function;
        if (!(*function)->facts->is_static || !ends_with((*function)->source->path, ".c"))
            visible = *function;
    }
    return visible;
}

static void link_function(const Model *model, Map *namesakes, Function *function)
{
    EACH (call, function->calls) {
        call->callee = callee_among(*MAP_AT(namesakes, call->name, Functions), function);
        if (call->callee)
            PUSH(call->callee->callers, function);
    }
    EACH (guard, model->guards)
        if (strings_contain((*guard)->functions, function->name))
            PUSH(function->guards, *guard);
    EACH (row, function->rows)
        PUSH_NEW(model_row(model, *row)->functions, function);
    EACH (branch, function->branches)
        EACH (citation, (*branch)->citations)
            if ((*citation)->row)
                PUSH_NEW(model_row(model, (*citation)->row)->functions, function);
}

static void link_functions(const Model *model)
{
    EACH (links, model->rows)
        EACH (change, links->row->changes) {
            Function *changed = change->chunk && change->count
                ? model_function_at(model, change->chunk->lines.at[change->first + change->count - 1])
                : NULL;
            if (changed)
                PUSH_NEW(links->functions, changed);
        }
    Map namesakes = {0};
    EACH (function, model->functions)
        PUSH(*MAP_AT(&namesakes, (*function)->name, Functions), *function);
    EACH (function, model->functions)
        link_function(model, &namesakes, *function);
}

const Model *model_build(const Tangle *tangle)
{
    Model *model = read_evidence(tangle->project);
    model->tangle = tangle;
    read_files(model, false);
    link_functions(model);
    accounts_settle(model);
    if (model->complete)
        verdicts_read(model);
    return model;
}

const Model *model_read(const Tangle *tangle)
{
    Diagnostics findings = {0}, *before = divert_diagnostics(&findings);
    const Model *model = tangle ? model_build(tangle) : NULL;
    divert_diagnostics(before);
    if (model && model->complete)
        return model;
    EACH (finding, findings)
        if (finding->severity == SEVERITY_FAILURE || equal(finding->rule, "compile"))
            report(*finding);
    return NULL;
}

const Model *model_open(Project *project)
{
    return project ? model_read(tangle_rows(project, (RowSet){0})) : NULL;
}

const Model *model_of_evidence(const Project *project)
{
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const Model *model = read_evidence(project);
    divert_diagnostics(before);
    return model;
}

void model_check_changed_files(const Model *pure, const Tangle *tangle)
{
    read_files(&(Model){.project = pure->project, .tangle = tangle, .symbols = pure->symbols}, true);
}
