/* Generated from spec/compiler/index/42-accounts.nw; edit that file, not this one. */
#include "index/index.h"

#include <fnmatch.h>

static void mark_required(const Model *model)
{
    const Yaml *settings = model->project->settings;
    EACH (scope, yaml_list(settings, "scopes")) {
        bool matched = model->symbols.broken;
        EACH (symbol, model->symbols.list)
            if (symbol->is_function && fnmatch(*scope, symbol->scope, FNM_CASEFOLD) == 0)
                matched = symbol->required = true;
        if (!matched)
            report_error(yaml_place(settings, yaml_get(settings, "scopes")), "settings",
                "no function of the table has the scope '%s'", *scope);
    }
}

static void credit_tag(Symbol *symbol, Function *function, const Tag *tag)
{
    symbol->account = ACCOUNT_CITED;
    PUSH(symbol->functions, function);
    if (tag->entry && symbol->entry)
        report_error(tag->place, "two-entries", "'%s' is already the entry of %s",
            symbol->entry->name, symbol->name);
    else if (tag->entry)
        symbol->entry = function;
}

static void credit_tags(const Model *model)
{
    EACH (function, model->functions)
        EACH (tag, (*function)->tags)
            credit_tag(symbol_at(&model->symbols, tag->symbol->address), *function, tag);
    EACH (symbol, model->symbols.list) {
        if (!symbol->functions.count || symbol->entry)
            continue;
        Tag *first = function_tag(symbol->functions.at[0], symbol);
        first->entry = symbol->functions.count == 1;
        if (first->entry)
            symbol->entry = symbol->functions.at[0];
        else
            report_warning(first->place, "no-entry",
                "%s is carried out by %s; end one's tag in 'entry', or its calls cannot be counted",
                symbol->name, join(function_names(symbol->functions), ", "));
    }
}

static void credit_citations(Model *model, Citations citations, Branch *branch)
{
    const char *kind = branch ? branch_kind_names[branch->kind] : NULL;
    EACH (citation, citations)
        EACH (line, (*citation)->lines) {
            Decision *decision = symbol_decision((*citation)->symbol, *line, kind);
            model->totals.lines++;
            if (!decision)
                continue;
            model->totals.lines_on_decisions++;
            decision->account = ACCOUNT_CITED;
            PUSH(decision->citations, *citation);
            if (branch)
                PUSH_NEW(decision->branches, branch);
        }
}

static bool is_needed(const Aside *aside, const char *what, const char *cited, const Aside *earlier)
{
    if (cited)
        report_error(aside->place, "aside-is-cited", "%s is set aside here, but also %s", what, cited);
    else if (earlier)
        report_warning(aside->place, "repeated-aside", "%s is already set aside at %s:%d", what,
            earlier->place.file, earlier->place.line);
    return !cited && !earlier;
}

static void set_function_aside(Symbol *symbol, const Aside *aside)
{
    const char *cited = symbol->functions.count
        ? format("carried out by %s", join(function_names(symbol->functions), ", "))
        : NULL;
    if (!is_needed(aside, symbol->name, cited, symbol->aside))
        return;
    symbol->account = ACCOUNT_ASIDE;
    symbol->aside = aside;
    EACH (decision, symbol->decisions)
        if (decision->account == ACCOUNT_OPEN) {
            decision->account = ACCOUNT_ASIDE;
            decision->aside = aside;
        }
}

static void set_decision_aside(const Model *model, const Aside *aside, unsigned line)
{
    Decision *decision = symbol_decision(aside->symbol, line, NULL);
    const char *what = format("L%u of %s", line, aside->symbol->name);
    const Place at = decision && decision->citations.count ? decision->citations.at[0]->place : NOWHERE;
    const char *cited = at.file ? format("cited at %s:%d", at.file, at.line) : NULL;
    if (decision && is_needed(aside, what, cited, decision->aside)) {
        decision->account = ACCOUNT_ASIDE;
        decision->aside = aside;
    } else if (!decision && model->symbols.has_decisions) {
        report_error(aside->place, "stale-aside",
            "%s is no decision, so there is nothing to set aside", what);
    }
}

static void read_aside(Model *model, const char *entry, Place place)
{
    Reference reference = {0};
    const char *rest = "", *fault = reference_parse(entry, &reference, &rest);
    if (fault || *rest != ':' || is_blank(rest + 1)) {
        report_error(place, "malformed-aside", "cannot read this set-aside: %s",
            fault ? fault : "it reads 'Name @0x00401000 L120: the reason'");
        return;
    }
    Symbol *symbol = resolve_named_reference(&model->symbols, &reference, false, place);
    if (!symbol)
        return;
    Aside *aside = NEW_WITH(Aside, symbol, reference.lines, trim(rest + 1), place);
    PUSH(model->asides, aside);
    if (aside->lines.count == 0)
        set_function_aside(symbol, aside);
    EACH (line, aside->lines)
        set_decision_aside(model, aside, *line);
}

FenceEntries entries_of_kind(const Project *project, const char *kind)
{
    FenceEntries entries = {0};
    EACH (document, project->documents)
        EACH (fence, document->fences)
            if (equal(fence->kind, kind))
                EACH (entry, fence_entries(fence))
                    PUSH(entries, *entry);
    return entries;
}

static void report_open(const Symbol *symbol)
{
    const char *address = address_text(symbol->address);
    if (symbol->account == ACCOUNT_OPEN) {
        report_error(symbol->place, "open-function", "%s @%s is neither cited nor set aside",
            symbol->name, address);
        return;
    }
    LineNumbers open = {0};
    EACH (decision, symbol->decisions)
        if (decision->account == ACCOUNT_OPEN)
            PUSH(open, decision->first_line);
    if (!open.count)
        return;
    const Function *function = symbol->entry ? symbol->entry : symbol->functions.at[0];
    report_error(function_tag(function, symbol)->place, "open-decision",
        "%s @%s decides at %s, which nothing cites or sets aside", symbol->name, address,
        lines_text(open));
}

static void count_symbol(ScopeTotals *totals, const Symbol *symbol)
{
    totals->functions[symbol->account]++;
    EACH (decision, symbol->decisions)
        totals->decisions[decision->account]++;
}

static void add_up(Model *model)
{
    Totals *totals = &model->totals;
    EACH (branch, model->branches)
        totals->grades[(*branch)->grade]++;
    EACH (symbol, model->symbols.list) {
        if (!symbol->required)
            continue;
        size_t scope = 0;
        while (scope < totals->scopes.count && !equal(totals->scopes.at[scope].scope, symbol->scope))
            scope++;
        if (scope == totals->scopes.count)
            PUSH(totals->scopes, (ScopeTotals){.scope = symbol->scope});
        count_symbol(&totals->scopes.at[scope], symbol);
        count_symbol(&totals->all, symbol);
    }
}

void accounts_settle(Model *model)
{
    mark_required(model);
    credit_tags(model);
    EACH (branch, model->branches)
        credit_citations(model, (*branch)->citations, *branch);
    EACH (function, model->functions)
        credit_citations(model, (*function)->citations, NULL);
    if (!model->symbols.broken)
        EACH (entry, entries_of_kind(model->project, "aside"))
            read_aside(model, entry->text, entry->place);
    EACH (symbol, model->symbols.list)
        if (symbol->required && model->complete && model->tangle->rows.count == 0)
            report_open(symbol);
    add_up(model);
}
