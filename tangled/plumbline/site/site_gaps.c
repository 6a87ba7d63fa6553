/* Generated from spec/compiler/site/91-site-coverage.nw; edit that file, not this one. */
#include "site/site.h"

static void write_untaken_in(const Site *site, Page *page, const Page *home, Facts branches)
{
    const char *id = format("in%s", replace_all(home->url, "/", "."));
    PUSH(page->headings, (Heading){id, home->title, false});
    html(&page->body, "<h2 id=\"%s\">%s</h2><div class=\"scroll\"><table><tbody>\n", id, home->title);
    EACH (branch, branches) {
        const bool never_false = outcome_is_untaken(site, *branch, 0);
        const char *never =
            !outcome_is_untaken(site, *branch, 1) ? "false" : never_false ? "reached"
                                                                          : "true";
        html(&page->body,
            "<tr><td class=\"whole\">never %s</td><td><code>%s</code></td><td><a "
            "href=\"%s\"><code>%s</code></a></td></tr>\n",
            never, member_text(*branch, "function"),
            url_of_branch(site, *branch), label_of_branch(*branch));
    }
    html(&page->body, "</tbody></table></div>\n");
}

void generate_untaken(Site *site, Page *page)
{
    Map untaken = {0};
    EACH_MEMBER (branch, site->index, "branches")
        if (outcome_is_untaken(site, branch, 0) || outcome_is_untaken(site, branch, 1))
            file_fact(&untaken, member_text(branch, "file"), branch);
    if (!site->coverage)
        html(&page->body, "<p>Coverage has not been measured for this text.</p>\n");
    else if (untaken.entries.count == 0)
        html(&page->body, "<p>There are none.</p>\n");
    else
        html(&page->body,
            "<p>No test or scene takes these outcomes, so the code behind them rests on reading "
            "alone.</p>\n");
    EACH (home, site->pages_by_path.entries)
        if (map_get(&untaken, home->key))
            write_untaken_in(site, page, home->value, facts_under(&untaken, home->key));
}

static void write_gap(const Site *site, Page *page, const char *reference, const json_t *gap,
    size_t *written)
{
    buffer_add(&page->body,
        (*written)++ == 0 ? "<div class=\"scroll\"><table><tbody>\n" : "");
    html(&page->body, "<tr><td>");
    write_reference(site, page, reference);
    html(&page->body, "</td><td class=\"title\">");
    write_linked_text(site, page, member_text(json_object_get(gap, "aside"), "reason"));
    html(&page->body, "</td></tr>\n");
}

/* Lists the required functions, or the decisions of cited functions, that have a status. */
static void write_with_status(const Site *site, Page *page, const char *title, const char *status,
    bool decisions)
{
    size_t written = 0;
    write_heading(page, title);
    EACH_MEMBER (symbol, site->index, "retail") {
        const char *name =
            format("%s @%s", member_text(symbol, "name"), member_text(symbol, "address"));
        if (!tree_flag(symbol, "required"))
            continue;
        if (!decisions && equal(member_text(symbol, "status"), status))
            write_gap(site, page, name, symbol, &written);
        EACH_MEMBER (decision, decisions ? symbol : NULL, "decisions") {
            if (equal(member_text(decision, "status"), status) &&
                !equal(member_text(symbol, "status"), "aside"))
                write_gap(site, page, format("%s L%d", name, member_int(decision, "first_line")),
                    decision, &written);
        }
    }
    buffer_add(&page->body, written > 0 ? "</tbody></table></div>\n" : "<p>None.</p>\n");
}

void generate_gaps(Site *site, Page *page)
{
    html(&page->body,
        "<p>What retail has and the specification does not carry out. The "
        "decisions of a function "
        "that is set aside as a whole are not listed again.</p>\n");
    write_with_status(site, page, "Open functions", "open", false);
    write_with_status(site, page, "Open decisions", "open", true);
    write_with_status(site, page, "Functions set aside", "aside", false);
    write_with_status(site, page, "Decisions set aside", "aside", true);
}

void generate_branches(Site *site, Page *page)
{
    Buffer *out = &page->body;
    html(out, "<div class=\"scroll\"><table class=\"sortable\"><thead><tr><th "
              "data-filter=\"Grade\">Grade</th><th>Function</th><th>Condition</th><th>Citation</th></tr></thead><tbody>\n");
    EACH_MEMBER (branch, site->index, "branches") {
        const char *grade = member_text(branch, "grade");
        html(out, "<tr><td data-tags=\"%s\">%s</td><td><code>%s</code></td><td><a "
                  "href=\"%s\"><code>%s</code></a></td><td "
                  "class=\"whole\"><code>%s</code></td></tr>\n",
            grade, grade, member_text(branch, "function"), url_of_branch(site, branch),
            label_of_branch(branch),
            equal(grade, "host")
                ? ""
                : member_text(json_array_get(json_object_get(branch, "citations"), 0), "text"));
    }
    html(out, "</tbody></table></div>\n");
}

static void list_evidence(const Site *site, Page *page, const char *title, const char *kind,
    const char *says)
{
    write_heading(page, title);
    html(&page->body, "%s<div class=\"scroll\"><table><tbody>\n",
        tree_count(site->index, kind) == 0 ? "None." : "");
    EACH_MEMBER (fact, site->index, kind) {
        const char *standing = member_text(fact, "standing");
        html(&page->body, "<tr><td class=\"whole\"><a href=\"%s\">%s</a></td><td class=\"title\">",
            url_of_fact(site, fact), member_text(fact, "id"));
        if (*standing)
            html(&page->body, "<span class=\"tag %s\">%s</span> ", class_of_standing(standing),
                standing);
        write_linked_text(site, page,
            *says ? member_text(fact,
                        says)
                  : trim(format("%s @%s", member_text(fact, "function"),
                        member_text(fact, "address"))));
        html(&page->body, "</td></tr>\n");
    }
    html(&page->body, "</tbody></table></div>\n");
}

void generate_evidence(Site *site, Page *page)
{
    list_evidence(site, page, "Claims", "claims", "statement");
    list_evidence(site, page, "Byte pins", "pins", "");
    list_evidence(site, page, "Guards: what never to do", "guards", "never");
}
