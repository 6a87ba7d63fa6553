/* Generated from spec/compiler/site/87-site-chunks.nw; edit that file, not this one. */
#include "site/site.h"

#include <string.h>

void write_row_tag(const Site *site, Page *page, const Row *row)
{
    html(&page->body, "<a class=\"tag %s\" href=\"%s\" title=\"%s: %s\">%s</a> ",
        row_status_name(row->status),
        url_of_row(site, row), row_status_name(row->status), row->title, row->id);
}

void write_evidence_tags(const Site *site, Page *page, const char *kind, Facts facts, bool named)
{
    EACH (fact, facts) {
        const char *says = equal(kind, "guard") ? format("Never: %s", member_text(*fact, "never"))
                                                : format("%s: %s", member_text(*fact, "standing"),
                                                      member_text(*fact, "statement"));
        html(&page->body, "<a class=\"tag %s\" href=\"%s\" title=\"%s\">%s</a> ", kind,
            url_of_fact(site, *fact),
            says, named ? member_text(*fact, "id") : kind);
    }
}

static int first_line_cited(const json_t *citation)
{
    return (int)json_integer_value(json_array_get(json_object_get(citation, "lines"), 0));
}

static void write_short_citation(const Site *site, Page *page, const json_t *citation)
{
    const Row *row = project_row(site->project, member_text(citation, "row"));
    const char *address = member_text(citation, "address");
    const int line = first_line_cited(citation);
    const char *url = line ? url_of_decompile_line(site, line) : NULL;
    url = url ? url : url_of_address(site, address);
    if (row)
        html(&page->body, "<a href=\"%s\" title=\"%s\">%s</a>", url_of_row(site, row), row->title,
            row->id);
    else if (url && starts_with(address, "0x"))
        html(&page->body, "<a href=\"%s\" title=\"%s\">%s%s</a>", url,
            member_text(citation, "retail"), address + 2,
            line ? format(" L%d", line) : "");
}

static void open_panel(Page *page, const char *grade)
{
    html(&page->body, "<details><summary><span class=\"grade %s\">%s</span>", grade, grade);
}

static void write_full_citation(const Site *site, Page *page, const json_t *citation)
{
    const Row *row = project_row(site->project, member_text(citation, "row"));
    if (row) {
        html(&page->body, "<dt>Row</dt><dd><a href=\"%s\">%s</a>: %s</dd>", url_of_row(site, row),
            row->id, row->title);
    } else if (*member_text(citation, "address")) {
        html(&page->body, "<dt>%s</dt><dd><code class=\"paste\">%s @%s",
            tree_flag(citation, "operand") ? "Operand" : "Cites",
            member_text(citation, "retail"), member_text(citation, "address"));
        EACH_MEMBER (line, citation, "lines") {
            html(&page->body, " L%d", (int)json_integer_value(line));
        }
        html(&page->body, "</code></dd>");
    }
}

static void add_claims(const Site *site, const char *key, Map *claims)
{
    const Facts found = facts_under(&site->claims_by_line, key);
    EACH (claim, found) {
        map_put(claims, member_text(*claim, "id"), *claim);
    }
}

/* Gathers, by id, the claims that cite one of the citation's lines or its very instruction. */
static void gather_claims(const Site *site, const json_t *citation, Map *claims)
{
    EACH_MEMBER (line, citation, "lines") {
        add_claims(site, format("%d", (int)json_integer_value(line)), claims);
    }
    if (!equal(member_text(citation, "address"), member_text(citation, "retail_address")))
        add_claims(site, member_text(citation, "address"), claims);
}

static void write_branch(const Site *site, Page *page, const json_t *branch, bool is_copy)
{
    const char *url = url_of_branch(site, branch);
    html(&page->body, "<div class=\"cite\"");
    if (!is_copy)
        html(&page->body, " id=\"%s\"", strchr(url, '#') + 1);
    html(&page->body, ">");
    const json_t *citations = json_object_get(branch, "citations");
    const json_t *best = tree_find(citations, "grade", member_text(branch, "grade"));
    write_short_citation(site, page, best ? best : json_array_get(citations, 0));
    open_panel(page, member_text(branch, "grade"));
    write_outcomes(site, page, branch);
    html(&page->body, "</summary><div class=\"branch\"><dl>");
    EACH_MEMBER (citation, branch, "citations") {
        write_full_citation(site, page, citation);
    }
    write_takers(site, page, branch);
    Map claims = {0};
    EACH_MEMBER (citation, branch, "citations")
        gather_claims(site, citation, &claims);
    EACH (claim, claims.entries) {
        const char *standing = member_text(claim->value, "standing");
        html(&page->body, "<dt><a class=\"tag %s\" href=\"%s\">%s</a></dt><dd>",
            class_of_standing(standing), url_of_fact(site, claim->value), standing);
        write_linked_text(site, page, member_text(claim->value, "statement"));
        html(&page->body, "</dd>");
    }
    html(&page->body, "<dt>Source</dt><dd><a href=\"%s\">%s:%d</a></dd></dl></div></details></div>",
        url,
        member_text(branch, "file"), member_int(branch, "line"));
}

static void write_function(const Site *site, Page *page, const json_t *function)
{
    const Facts callers = facts_under(&site->callers, member_text(function, "name"));
    if (callers.count == 0)
        return;
    html(&page->body,
        "<div class=\"cite\"><details><summary><span class=\"grade\">%zu caller%s</span></summary>"
        "<div class=\"branch\"><dl><dt>Called by</dt><dd>",
        callers.count, plural(callers.count));
    EACH (caller, callers) {
        EACH_MEMBER (call, *caller, "calls") {
            if (equal(member_text(call, "name"), member_text(function, "name")))
                html(&page->body, "%s<a href=\"%s\"><code>%s</code></a>",
                    caller == callers.at ? "" : ", ",
                    url_of_fact(site, call), member_text(*caller, "name"));
        }
    }
    html(&page->body, "</dd></dl></div></details></div>");
}

bool has_margin(const Spot *spot)
{
    return spot->branches.count + spot->citations.count + spot->rows.count > 0 || spot->function;
}

void write_margin(const Site *site, Page *page, const Spot *spot, bool is_copy, bool may_hang)
{
    Map claims = {0};
    html(&page->body, "<div class=\"margin%s\">", may_hang ? " hangs" : "");
    if (spot->function)
        write_function(site, page, spot->function);
    EACH (branch, spot->branches) {
        write_branch(site, page, *branch, is_copy);
        EACH_MEMBER (citation, *branch, "citations") {
            gather_claims(site, citation, &claims);
        }
    }
    EACH (citation, spot->citations) {
        html(&page->body, "<div class=\"cite alone\">");
        write_short_citation(site, page, *citation);
        open_panel(page, member_text(*citation, "grade"));
        html(&page->body, "</summary><div class=\"branch\"><dl>");
        write_full_citation(site, page, *citation);
        html(&page->body, "</dl></div></details></div>");
        gather_claims(site, *citation, &claims);
    }
    const Facts guards =
        facts_under(&site->guards_by_tie, format("functions %s", member_text(spot->function, "name")));
    if (spot->rows.count + claims.entries.count + guards.count > 0) {
        Facts found = {0};
        EACH (claim, claims.entries) {
            PUSH(found, claim->value);
        }
        html(&page->body, "<div class=\"touches\">");
        EACH (row, spot->rows) {
            write_row_tag(site, page, *row);
        }
        write_evidence_tags(site, page, "claim", found, false);
        write_evidence_tags(site, page, "guard", guards, false);
        html(&page->body, "</div>");
    }
    html(&page->body, "</div>");
}
