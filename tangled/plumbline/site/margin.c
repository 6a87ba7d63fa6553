/* Generated from spec/compiler/site/44-margin.nw; edit that file, not this one. */
#include "site/html.h"

void write_row_tags(Page *page, RowSet rows)
{
    EACH (row, rows) {
        const char *status = row_status_name((*row)->status);
        html(page, "<a class=\"tag %s\" href=\"%s\" title=\"%s: %s\">%s</a> ", status,
            url_of_row(page->site, *row), status, (*row)->title, (*row)->id);
    }
}

void write_guard_tags(Page *page, Guards guards, bool named)
{
    EACH (guard, guards)
        html(page, "<a class=\"tag guard\" href=\"%s\" title=\"Never: %s\">%s</a> ",
            url_of_place(page->site, (*guard)->block.place), (*guard)->never,
            named ? (*guard)->block.id : "guard");
}

static void open_panel(Page *page, const Citation *citation, Grade grade)
{
    const unsigned line = citation_line(citation);
    if (citation && citation->row) {
        html(page, "<a href=\"%s\" title=\"%s\">%s</a>", url_of_row(page->site, citation->row),
            citation->row->title, citation->row->id);
    } else if (citation && citation->symbol) {
        html(page, "<span><a href=\"%s\" title=\"%s\">%s</a> ", url_of_symbol(citation->symbol, line),
            citation->symbol->name, address_text(citation->address) + 2);
        if (line)
            write_line_number(page, citation->symbol, line);
        html(page, "</span>");
    }
    html(page, "<details><summary><span class=\"grade %s\">%s</span>", grade_names[grade],
        grade_names[grade]);
}

static void write_full_citation(Page *page, const Citation *citation)
{
    if (citation->row) {
        html(page, "<dt>Row</dt><dd><a href=\"%s\">%s</a>: %s", url_of_row(page->site, citation->row),
            citation->row->id, citation->row->title);
    } else if (citation->symbol) {
        const char *text = citation_text(citation->symbol, citation->address, citation->lines);
        html(page, "<dt>%s</dt><dd><code class=\"paste\">%s</code>",
            citation->operand ? "Operand" : "Cites", text);
        write_decompile_links(page, text);
    }
}

static void gather_claims(Citations citations, Claims *claims)
{
    EACH (citation, citations)
        EACH (claim, (*citation)->claims)
            PUSH_NEW(*claims, *claim);
}

static void write_branch(Page *page, const Branch *branch, bool is_copy)
{
    const char *url = page->site->branch_urls[branch->number];
    html(page, is_copy ? "<div class=\"cite\"%s>" : "<div class=\"cite\" id=\"%s\">",
        is_copy ? "" : strchr(url, '#') + 1);
    const Citation *best = NULL;
    EACH (citation, branch->citations)
        if (!best || (best->grade != branch->grade && (*citation)->grade == branch->grade))
            best = *citation;
    open_panel(page, best, branch->grade);
    write_verdict_mark(page, branch);
    write_outcomes(page, branch);
    html(page, "</summary><div class=\"branch\"><dl>");
    EACH (citation, branch->citations)
        write_full_citation(page, *citation);
    if (branch->grade == GRADE_HOST)
        html(page, "<dt>Host code</dt><dd>{%s}", branch->function->host);
    write_verdict_fact(page, branch);
    write_tests_taking(page, branch);
    Claims claims = {0};
    gather_claims(branch->citations, &claims);
    EACH (claim, claims) {
        const char *standing = standing_names[(*claim)->standing];
        html(page, "<dt><a class=\"tag %s\" href=\"%s\">%s</a></dt><dd>{%s}", lower_case(standing),
            url_of_place(page->site, (*claim)->block.place), standing, (*claim)->statement);
    }
    html(page, "<dt>Source</dt><dd><a href=\"%s\">%s:%d</a></dd></dl></div></details></div>", url,
        branch->place.file, branch->place.line);
}

static void write_callers(Page *page, const Function *function)
{
    html(page, "<div class=\"cite\"><details><summary><span class=\"grade\">%zu caller%s</span></summary>"
               "<div class=\"branch\"><dl><dt>Called by</dt><dd>",
        function->callers.count, plural(function->callers.count));
    size_t listed = 0;
    EACH (caller, function->callers)
        EACH (call, (*caller)->calls)
            if (call->callee == function)
                html(page, "%s<a href=\"%s\"><code>%s</code></a>", listed++ ? ", " : "",
                    url_of_place(page->site, call->place), (*caller)->name);
    html(page, "</dl></div></details></div>");
}

bool has_margin(const Spot *spot)
{
    return spot->branches.count + spot->citations.count + spot->rows.count > 0 || spot->function;
}

void write_margin(Page *page, const Spot *spot, bool is_copy, bool may_hang)
{
    Claims claims = {0};
    html(page, "<div class=\"margin%s\">", may_hang ? " hangs" : "");
    if (spot->function && spot->function->callers.count)
        write_callers(page, spot->function);
    EACH (branch, spot->branches) {
        write_branch(page, *branch, is_copy);
        gather_claims((*branch)->citations, &claims);
    }
    EACH (citation, spot->citations) {
        html(page, "<div class=\"cite alone\">");
        open_panel(page, *citation, (*citation)->grade);
        html(page, "</summary><div class=\"branch\"><dl>");
        write_full_citation(page, *citation);
        html(page, "</dl></div></details></div>");
    }
    gather_claims(spot->citations, &claims);
    const Guards guards = spot->function ? spot->function->guards : (Guards){0};
    if (spot->rows.count + claims.count + guards.count > 0) {
        html(page, "<div class=\"touches\">");
        write_row_tags(page, spot->rows);
        EACH (claim, claims)
            html(page, "<a class=\"tag claim\" href=\"%s\" title=\"%s: %s\">claim</a> ",
                url_of_place(page->site, (*claim)->block.place), standing_names[(*claim)->standing],
                (*claim)->statement);
        write_guard_tags(page, guards, false);
        html(page, "</div>");
    }
    html(page, "</div>");
}
