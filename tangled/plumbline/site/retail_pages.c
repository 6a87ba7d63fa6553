/* Generated from spec/compiler/site/60-retail-pages.nw; edit that file, not this one. */
#include "index/decompile.h"
#include "index/symbols.h"
#include "site/html.h"

static void describe_symbol(Page *page, const char *list, const Symbol *symbol)
{
    const char *status = symbol->account == ACCOUNT_ASIDE ? "set aside" : account_names[symbol->account];
    if (symbol->account == ACCOUNT_OPEN && !symbol->required)
        status = symbol->is_function ? "out of scope" : "constant";
    describe(page, list, "name=%s address=%s url=%s status=%s class=%s", symbol->name,
        address_text(symbol->address), url_of_symbol(symbol, 0) + 1, status, slug(status));
}

static bool leans(const char *reason)
{
    return starts_with(reason, "The same") || starts_with(reason, "Likewise");
}

const char *reason_in_full(const Model *model, const Aside *aside)
{
    const char *reason = aside->reason, *basis = NULL;
    for (size_t i = 0; leans(reason) && model->asides.at[i] != aside; i++)
        basis = leans(model->asides.at[i]->reason) ? basis : model->asides.at[i]->reason;
    if (!basis || equal(reason, "The same."))
        return basis ? basis : reason;
    return format("%s (Above it: %s)", reason, basis);
}

void write_reason(Page *page, const Aside *aside)
{
    const Page *home = page_of(page->site, aside->place.file);
    html(page, "{%s} <a class=\"soft\" href=\"%s\">(%s)</a>", reason_in_full(page->site->model, aside),
        url_of_place(page->site, aside->place), home ? home->title : "source");
}

void write_fate(Page *page, const Symbol *symbol, const Decision *decision)
{
    EACH (branch, decision->branches) {
        html(page, "<div><a href=\"%s\"><code>%s</code></a> ", page->site->branch_urls[(*branch)->number],
            branch_label(*branch));
        write_outcomes(page, *branch);
        html(page, "</div>");
    }
    if (decision->branches.count)
        return;
    if (decision->citations.count) {
        html(page, "<a href=\"%s\">a statement that needs no branch</a>",
            url_of_place(page->site, decision->citations.at[0]->place));
    } else if (decision->aside || symbol->aside) {
        html(page, "<span class=\"tag\">set aside</span> ");
        write_reason(page, decision->aside ? decision->aside : symbol->aside);
    } else {
        html(page, "<span class=\"tag open\">open</span>");
    }
}

static void describe_decision(Page *page, const Symbol *symbol, const Decision *decision)
{
    const char *id = take_anchor(page, format("L%u", decision->first_line));
    describe(page, "entries.decisions", "id=%s kind=%s", id, decision->kind);
    write_line_number(page, symbol, decision->first_line);
    describe_written(page, "line");
    write_fate(page, symbol, decision);
    describe_written(page, "fate");
}

static void describe_decisions(Page *page, const Symbol *symbol)
{
    EACH (decision, symbol->decisions)
        describe_decision(page, symbol, decision);
    EACH (function, symbol->functions)
        EACH (branch, (*function)->branches)
            EACH (citation, (*branch)->citations)
                if ((*citation)->symbol == symbol && (*citation)->grade == GRADE_LINE)
                    describe_decision(page, symbol,
                        &(Decision){citation_line(*citation), .kind = "line", .branches = {branch, 1, 1}});
}

static void describe_entry(Page *page, const Symbol *symbol)
{
    const char *id = take_anchor(page, address_text(symbol->address)), *name = symbol->name;
    const char *prefix = format("%s::", page->title);
    PUSH(page->sections, (Section){id, .heading = name + (starts_with(name, prefix) ? strlen(prefix) : 0)});
    describe_symbol(page, "entries", symbol);
    describe(page, NULL, "id=%s build=%s size=%s note=%s", id, site_setting(page->site, "build", NULL),
        grouped(symbol->size), symbol->note);
    write_row_tags(page, symbol->rows);
    describe_written(page, "rows");
    if (symbol->aside)
        write_reason(page, symbol->aside);
    describe_written(page, "aside");
    EACH (other, symbol->other_addresses)
        if (other->address)
            describe(page, "entries.builds", "name=%s address=%s", other->build, address_text(other->address));
    if (symbol->first_line)
        describe(page, "entries.lines", "first=%u last=%u url=%s module=%s", symbol->first_line,
            symbol->last_line, decompile_link(page->site->project, symbol, 0), symbol->module);
    EACH (function, symbol->functions) {
        const Page *home = page_of(page->site, (*function)->place.file);
        const bool leads = *function == (symbol->entry ? symbol->entry : symbol->functions.at[0]);
        if (home)
            describe(page, leads ? "entries.carrier" : "entries.helpers", "name=%s url=%s page=%s title=%s",
                (*function)->name, url_of_place(page->site, (*function)->place) + 1, home->url + 1,
                home->title);
    }
    EACH (other, symbol->callers)
        describe_symbol(page, "entries.callers", *other);
    EACH (other, symbol->callees)
        describe_symbol(page, "entries.callees", *other);
    if (symbol->account == ACCOUNT_CITED && symbol->decisions.count)
        describe_decisions(page, symbol);
}

static void describe_class(Page *page)
{
    EACH (symbol, *(const SymbolList *)page->subject)
        describe_entry(page, *symbol);
}

static void describe_index(Page *page)
{
    describe(page, NULL, "lists_symbols=yes");
    EACH (symbol, page->site->model->symbols.list) {
        describe_symbol(page, "symbols", symbol);
        describe(page, NULL, "value=%zu scope=%s count=%zu", (size_t)symbol->address, symbol->scope,
            symbol->decisions.count);
    }
}

void plan_retail(Site *site, Part *part)
{
    if (site_setting(site, "calls", NULL))
        symbols_read_calls(&site->model->symbols, site->project, site_setting(site, "calls", NULL));
    Map groups = {0};
    Strings pages = {0};
    part->pages.at[0]->describe = describe_index;
    EACH (symbol, site->model->symbols.list) {
        const char *url = url_of_symbol(symbol, 0), *stem = text_until(url, ".");
        if (strstr(symbol->name, "::"))
            map_add(&site->names, symbol->name, url);
        SymbolList *group = MAP_AT(&groups, stem, SymbolList);
        if (group->count == 0)
            PUSH(pages, stem);
        PUSH(*group, symbol);
    }
    strings_sort(&pages);
    EACH (stem, pages) {
        const SymbolList *group = map_get(&groups, *stem);
        Page *page = add_page(site, part, format("%s.html", *stem), group_of_symbol(group->at[0]));
        page->describe = describe_class;
        page->subject = group;
    }
}
