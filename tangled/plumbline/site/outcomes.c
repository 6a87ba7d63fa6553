/* Generated from spec/compiler/site/46-outcomes.nw; edit that file, not this one. */
#include "site/html.h"

void write_branch_link(Page *page, const Branch *branch)
{
    html(page, "<a href=\"%s\"><code>%s</code></a>", page->site->branch_urls[branch->number],
        branch_label(branch));
}

void write_outcomes(Page *page, const Branch *branch)
{
    for (int outcome = 1; page->site->coverage && outcome >= (branch->outcomes < 2); outcome--) {
        const size_t count = page->site->tests[branch->number][outcome].count;
        html(page, "<span class=\"outcome %s\" title=\"%s in %s test%s\">%s</span>",
            count > 0 ? "taken" : "untaken", outcome ? "true" : "false",
            count > 0 ? grouped(count) : "no", plural(count), outcome ? "T" : "F");
    }
}

static void write_test(Page *page, const CoveringTest *test)
{
    const Chunk *suite = project_chunk(page->site->project, test->source);
    const Page *home = suite ? page_of(page->site, suite->blocks.at[0]->document->path) : NULL;
    const char *url = home ? url_of_name(home, test->name) : NULL;
    if (home)
        html(page, "<a href=\"%s\">%s</a>", url ? url : home->url,
            home->row ? format("the pin of %s", home->label) : replace_all(test->name, "_", " "));
    else
        html(page, "scene <code>%s</code>", test->name);
}

#define TESTS_NAMED 3

const char *url_of_tests(const Branch *branch, bool outcome)
{
    return format("/coverage/tests.html?taken=%zu%s", branch->number, outcome ? "T" : "F");
}

void write_tests_taking(Page *page, const Branch *branch)
{
    for (int outcome = 1; page->site->coverage && outcome >= (branch->outcomes < 2); outcome--) {
        const CoveringTests tests = page->site->tests[branch->number][outcome];
        html(page, "<dt>%s in</dt><dd>%s", outcome ? "True" : "False", tests.count ? "" : "no test");
        for (size_t i = 0; i < tests.count && i < TESTS_NAMED; i++) {
            add_markup(page, i > 0 ? "; " : "");
            write_test(page, tests.at[i]);
        }
        if (tests.count > TESTS_NAMED)
            html(page, "; <a href=\"%s\">and %zu more</a>", url_of_tests(branch, outcome),
                tests.count - TESTS_NAMED);
    }
}

void generate_tests(Page *page)
{
    html(page, "<p id=\"taken\">Every test and scene that takes any branch.</p><template>");
    EACH (branch, page->site->model->branches)
        write_branch_link(page, *branch);
    html(page, "</template>\n");
    open_table(page, "<th>Test</th><th class=\"numeric\">Outcomes taken</th>");
    EACH (test, page->site->coverage->tests) {
        html(page, "<tr data-taken=\"%s\"><td>", test->taken);
        write_test(page, test);
        html(page, "</td><td class=\"numeric\">%u</td></tr>\n", test->outcomes);
    }
    close_table(page);
}
