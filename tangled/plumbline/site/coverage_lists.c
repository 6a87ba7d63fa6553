/* Generated from spec/compiler/site/68-coverage-lists.nw; edit that file, not this one. */
#include "site/html.h"

static void write_account(Page *page, const Symbol *symbol, const Decision *decision, Account account)
{
    unsigned line = decision ? decision->first_line : 0;
    html(page, "<tr><td>`%s`</td><td class=\"title\" data-tags=\"%s\">",
        citation_text(symbol, symbol->address, (LineNumbers){&line, decision != NULL, 1}),
        account == ACCOUNT_ASIDE ? "set aside" : account_names[account]);
    if (decision)
        write_fate(page, symbol, decision);
    else if (account == ACCOUNT_ASIDE)
        write_reason(page, symbol->aside);
    else
        html(page, "<span class=\"tag %s\">%s</span>", account_names[account], account_names[account]);
    html(page, "</td></tr>\n");
}

/* Those with one account, or with ACCOUNT_COUNT all of them. */
static void list_accounts(Page *page, bool of_decisions, Account wanted)
{
    const bool all = wanted == ACCOUNT_COUNT;
    open_table(page, all ? "<th>Retail</th><th data-filter=\"Status\">In the specification</th>" : NULL);
    EACH (symbol, page->site->model->symbols.list) {
        if (symbol->required && !of_decisions && (all || symbol->account == wanted))
            write_account(page, symbol, NULL, symbol->account);
        EACH (decision, symbol->decisions)
            if (symbol->required && of_decisions && (all || decision->account == wanted))
                write_account(page, symbol, decision, decision->account);
    }
    close_table(page);
}

static void list_gaps(Page *page, const char *title, bool of_decisions, Account account)
{
    const ScopeTotals *totals = &page->site->model->totals.all;
    write_heading(page, title);
    if ((of_decisions ? totals->decisions : totals->functions)[account] > 0)
        list_accounts(page, of_decisions, account);
    else
        html(page, "<p>None.</p>\n");
}

static void generate_gaps(Page *page)
{
    html(page, "<p>What retail has and the specification does not carry out.</p>\n");
    list_gaps(page, "Open functions", false, ACCOUNT_OPEN);
    list_gaps(page, "Open decisions", true, ACCOUNT_OPEN);
    list_gaps(page, "Functions set aside", false, ACCOUNT_ASIDE);
    list_gaps(page, "Decisions set aside", true, ACCOUNT_ASIDE);
}

static void generate_accounts(Page *page)
{
    list_accounts(page, ends_with(page->url, "/decisions.html"), ACCOUNT_COUNT);
}

static void write_branch_cells(Page *page, const Branch *branch)
{
    html(page, "<td><code>%s</code></td><td>", branch->function->name);
    write_branch_link(page, branch);
    html(page, "</td>");
}

static void generate_branches(Page *page)
{
    open_table(page, "<th data-filter=\"Grade\">Grade</th><th>Function</th><th>Condition</th>"
                     "<th>Citation or reason</th>");
    EACH (branch, page->site->model->branches) {
        const Grade grade = (*branch)->grade;
        const char *wider = grade < GRADE_ROW ? "|cites retail" : "|row or host";
        html(page, "<tr><td data-tags=\"%s%s\">%s</td>", grade_names[grade],
            grade == GRADE_UNCITED ? "" : wider, grade_names[grade]);
        write_branch_cells(page, *branch);
        if (grade == GRADE_HOST)
            html(page, "<td class=\"title\">{%s}</td></tr>\n", (*branch)->function->host);
        else
            html(page, "<td class=\"whole\">`%s`</td></tr>\n",
                (*branch)->citations.count ? (*branch)->citations.at[0]->text : NULL);
    }
    close_table(page);
}

const char *anchor_of_untaken(const Page *home)
{
    return format("in%s", replace_all(home->url, "/", "."));
}

static void list_outcomes(Page *page, const Page *home, bool only_untaken)
{
    for (size_t line = 1; home->document && line <= home->document->lines.count; line++)
        EACH (branch, home->spots[line].branches)
            for (int outcome = 1; outcome >= ((*branch)->outcomes < 2); outcome--) {
                const CoveringTests *both = page->site->tests[(*branch)->number];
                const size_t tests = both[outcome].count;
                if (only_untaken && tests > 0)
                    continue;
                html(page, "<tr><td class=\"whole\" data-tags=\"%s\">%s%s%s</td>", stem_of(home),
                    tests ? "" : "never ", outcome ? "true" : "false",
                    tests + both[!outcome].count ? "" : ", never reached");
                write_branch_cells(page, *branch);
                if (!only_untaken)
                    html(page, "<td class=\"numeric\" data-tags=\"%s\"><a href=\"%s\">%zu</a></td>",
                        tests ? "some" : "none", url_of_tests(*branch, outcome), tests);
                html(page, "</tr>\n");
            }
}

static void generate_outcomes(Page *page)
{
    open_table(page, "<th data-filter=\"Chapter\">Outcome</th><th>Function</th><th>Condition</th>"
                     "<th class=\"numeric\" data-filter=\"Tests\">Tests</th>");
    EACH (home, page->site->pages)
        list_outcomes(page, *home, false);
    close_table(page);
}

static void generate_untaken(Page *page)
{
    if (page->site->outcomes.taken == page->site->outcomes.all) {
        html(page, "<p>%s</p>\n",
            page->site->coverage ? "There are none." : "Coverage has not been measured for this text.");
        return;
    }
    html(page, "<p>No test or scene takes these outcomes, so the code behind them rests on reading "
               "alone.</p>\n");
    EACH (home, page->site->pages) {
        if ((*home)->outcomes.taken == (*home)->outcomes.all)
            continue;
        const char *id = take_anchor(page, anchor_of_untaken(*home));
        PUSH(page->sections, (Section){.id = id, .heading = (*home)->title});
        html(page, "<h2 id=\"%s\">%s</h2>", id, (*home)->title);
        open_table(page, NULL);
        list_outcomes(page, *home, true);
        close_table(page);
    }
}

static void add_list(Site *site, Part *part, const char *name, const char *title, void generate(Page *))
{
    add_page(site, part, format("/coverage/%s.html", name), title)->generate = generate;
}

void plan_coverage_lists(Site *site, Part *part)
{
    add_list(site, part, "gaps", "Open and set aside", generate_gaps);
    add_list(site, part, "untaken", "Outcomes that no test takes", generate_untaken);
    add_list(site, part, "branches", "Every branch, with its grade", generate_branches);
    add_page(site, part, "/coverage/evidence.html", "Claims, pins and guards")->describe =
        describe_all_evidence;
    add_list(site, part, "functions", "Every function in scope", generate_accounts);
    add_list(site, part, "decisions", "Every decision in scope", generate_accounts);
    if (site->model->is_witnessed)
        add_list(site, part, "verdicts", "Every verdict", generate_verdicts);
    if (site->coverage) {
        add_list(site, part, "outcomes", "Every outcome", generate_outcomes);
        add_list(site, part, "tests", "Every test", generate_tests);
    }
}
