/* Generated from spec/compiler/site/60-retail-pages.nw; edit that file, not this one. */
#include "index/decompile.h"
#include "index/symbols.h"
#include "site/html.h"

static void write_whereabouts(Page *page, const Symbol *symbol)
{
    const char *build = site_setting(page->site, "build", NULL);
    html(page, "<dt>%s</dt><dd><code class=\"paste\">%s</code> <span class=\"soft\">%s bytes</span>",
        build ? format("Build %s", build) : "Address", address_text(symbol->address),
        grouped(symbol->size));
    EACH (other, symbol->other_addresses)
        if (other->address)
            html(page, "<dt>Build %s</dt><dd><code class=\"paste\">%s</code>", other->build,
                address_text(other->address));
    if (symbol->first_line == 0)
        return;
    html(page, "<dt>Decompile</dt><dd>lines %u to %u", symbol->first_line, symbol->last_line);
    const char *url = decompile_link(page->site->project, symbol, 0);
    if (url)
        html(page, ", in <a href=\"%s\">%s</a>", url, *symbol->module ? symbol->module : "the decompile");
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

static void write_carriers(Page *page, const Symbol *symbol)
{
    const Function *first = symbol->functions.count ? symbol->functions.at[0] : NULL;
    const Function *entry = symbol->entry ? symbol->entry : first;
    const Page *home = entry ? page_of(page->site, entry->place.file) : NULL;
    if (home)
        html(page,
            "<dt>Specified by</dt><dd><a href=\"%s\"><code><b>%s</b></code></a> in <a href=\"%s\">%s</a>",
            url_of_place(page->site, entry->place), entry->name, home->url, home->title);
    size_t others = 0;
    EACH (function, symbol->functions)
        if (*function != entry)
            html(page, "%s<a href=\"%s\"><code>%s</code></a>", others++ ? ", " : ", with ",
                url_of_place(page->site, (*function)->place), (*function)->name);
    if (symbol->aside) {
        open_item(page, "Set aside", true);
        write_reason(page, symbol->aside);
    }
}

static void write_calls(Page *page, const char *label, SymbolList others)
{
    EACH (other, others) {
        open_item(page, label, other == others.at);
        html(page, "<a href=\"%s\" title=\"%s\"><code>%s</code></a>", url_of_symbol(*other, 0),
            address_text((*other)->address), (*other)->name);
    }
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

static void write_decision(Page *page, const Symbol *symbol, const Decision *decision)
{
    const char *id = take_anchor(page, format("L%u", decision->first_line));
    html(page, "<tr id=\"%s\"><td class=\"whole\"><code>", id);
    write_line_number(page, symbol, decision->first_line);
    html(page, "</code> <span class=\"soft\">%s</span></td><td>", decision->kind);
    write_fate(page, symbol, decision);
    html(page, "</td></tr>\n");
}

static void write_decisions(Page *page, const Symbol *symbol)
{
    open_table(page, "<th>Decision</th><th>In the specification</th>", false);
    EACH (decision, symbol->decisions)
        write_decision(page, symbol, decision);
    EACH (function, symbol->functions)
        EACH (branch, (*function)->branches)
            EACH (citation, (*branch)->citations)
                if ((*citation)->symbol == symbol && (*citation)->grade == GRADE_LINE)
                    write_decision(page, symbol,
                        &(Decision){citation_line(*citation), .kind = "line", .branches = {branch, 1, 1}});
    close_table(page);
}

static const char *status_of(const Symbol *symbol)
{
    if (symbol->account == ACCOUNT_OPEN && !symbol->required)
        return symbol->is_function ? "out of scope" : "constant";
    return symbol->account == ACCOUNT_ASIDE ? "set aside" : account_names[symbol->account];
}

static void write_entry(Page *page, const Symbol *symbol)
{
    const char *id = take_anchor(page, address_text(symbol->address)), *name = symbol->name;
    const char *method =
        starts_with(name, format("%s::", page->title)) ? name + strlen(page->title) + 2 : name;
    PUSH(page->sections, (Section){.id = id, .heading = method});
    html(page, "<section class=\"entry\" id=\"%s\"><h2>%s<span class=\"tag %s\">%s</span>", id, name,
        slug(status_of(symbol)), status_of(symbol));
    html(page, "<a class=\"permalink\" href=\"#%s\" aria-label=\"Link to this entry\"></a></h2>\n", id);
    html(page, "<dl class=\"facts\">");
    write_whereabouts(page, symbol);
    write_carriers(page, symbol);
    write_calls(page, "Called by", symbol->callers);
    write_calls(page, "Calls", symbol->callees);
    add_markup(page, symbol->rows.count ? "<dt>Rows</dt><dd>" : "");
    write_row_tags(page, symbol->rows);
    if (*symbol->note)
        html(page, "<dt>Note</dt><dd>%s", symbol->note);
    html(page, "</dl>\n");
    if (symbol->account == ACCOUNT_CITED && symbol->decisions.count)
        write_decisions(page, symbol);
    html(page, "</section>\n");
}

static void generate_class(Page *page)
{
    EACH (symbol, *(const SymbolList *)page->subject)
        write_entry(page, *symbol);
}

static void generate_functions(Page *page)
{
    if (!page->document)
        html(page, "<p>Every function and constant of the symbol table.</p>\n");
    open_table(page, "<th>Address</th><th>Name</th><th data-filter=\"Scope\">Scope</th>"
                     "<th data-filter=\"Status\">Status</th><th class=\"numeric\">Decisions</th>",
        true);
    EACH (symbol, page->site->model->symbols.list) {
        const char *status = status_of(symbol);
        html(page, "<tr><td data-value=\"%zu\"><code>%s</code></td>", (size_t)symbol->address,
            address_text(symbol->address));
        html(page, "<td><a href=\"%s\"><code>%s</code></a></td>", url_of_symbol(symbol, 0), symbol->name);
        html(page, "<td data-tags=\"%s\">%s</td>", symbol->scope, symbol->scope);
        html(page, "<td data-tags=\"%s\"><span class=\"tag %s\">%s</span></td>", status, slug(status), status);
        html(page, "<td class=\"numeric\">%zu</td></tr>\n", symbol->decisions.count);
    }
    close_table(page);
}

void plan_retail(Site *site, Part *part)
{
    if (site_setting(site, "calls", NULL))
        symbols_read_calls(&site->model->symbols, site->project, site_setting(site, "calls", NULL));
    Map groups = {0};
    Strings pages = {0};
    part->pages.at[0]->generate = generate_functions;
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
        page->generate = generate_class;
        page->subject = group;
    }
}
