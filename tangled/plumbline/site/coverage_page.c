/* Generated from spec/compiler/site/66-coverage-page.nw; edit that file, not this one. */
#include "site/html.h"
#include "site/verdict_pages.h"

static const char *percentage(size_t part, size_t whole)
{
    const size_t tenths = whole > 0 ? part * 1000 / whole : 0;
    return format("%zu.%zu%%", tenths / 10, tenths % 10);
}

static void write_bar(Page *page, size_t done, size_t excused, size_t whole)
{
    html(page, "<span class=\"bar\"><i style=\"width:%s\"></i><i style=\"width:%s\"></i></span>",
        percentage(done, whole), percentage(excused, whole));
}

/* A number that opens its list, and the words after it. */
static void write_total(Page *page, size_t count, const char *list, const char *after)
{
    html(page, "<a class=\"total\" href=\"%s\">%s</a>%s", format("/coverage/%s", list),
        grouped(count), after);
}

/* Leaves the tile open for its caption. The filter picks what is done out of the list. */
static void open_tile(Page *page, const char *list, const char *filter, size_t done, size_t excused,
    size_t whole)
{
    html(page, "<div><a class=\"total\" href=\"%s\"><b>%s</b></a> of ",
        format("/coverage/%s?%s", list, filter),
        grouped(done));
    write_total(page, whole, list, "");
    write_bar(page, done, excused, whole);
}

static void write_account(Page *page, const char *what, const unsigned counts[ACCOUNT_COUNT])
{
    if (accounts_total(counts) == 0)
        return;
    open_tile(page, format("%s.html", what), "status=cited", counts[ACCOUNT_CITED], counts[ACCOUNT_ASIDE],
        accounts_total(counts));
    html(page, "retail %s cited; ", what);
    write_total(page, counts[ACCOUNT_ASIDE], format("gaps.html#%s-set-aside", what),
        " set aside with a reason, ");
    write_total(page, counts[ACCOUNT_OPEN], format("gaps.html#open-%s", what), " open");
    html(page, "</div>\n");
}

void write_summary(Page *page)
{
    const Totals *totals = &page->site->model->totals;
    const size_t branches = page->site->model->branches.count, uncited = totals->grades[GRADE_UNCITED];
    const size_t excused = (size_t)totals->grades[GRADE_ROW] + totals->grades[GRADE_HOST];
    html(page, "<div class=\"tiles\">\n");
    write_account(page, "functions", totals->all.functions);
    write_account(page, "decisions", totals->all.decisions);
    open_tile(page, "branches.html", "grade=cites+retail", branches - excused - uncited, excused,
        branches);
    html(page, "of our branches cite retail; ");
    write_total(page, excused, "branches.html?grade=row+or+host", " are a row's or host code, ");
    write_total(page, uncited, "branches.html?grade=uncited", " uncited");
    html(page, "</div>\n");
    if (page->site->coverage) {
        const OutcomeCount count = count_outcomes(page->site, NULL);
        open_tile(page, "outcomes.html", "tests=some", count.taken, 0, count.all);
        html(page, "branch outcomes taken by a test (%s); ", percentage(count.taken, count.all));
        write_total(page, count.all - count.taken, "untaken.html", " by none");
        html(page, "</div>\n");
    }
    html(page, "</div>\n");
}

static const char *const grade_meanings[GRADE_COUNT] = {
    [GRADE_BYTES] = "The deciding instruction's bytes are quoted and decoded.",
    [GRADE_INSTRUCTION] = "The deciding instruction's address is known.",
    [GRADE_DECISION] = "The line is one of the decompile's decisions.",
    [GRADE_LINE] = "The line is in the function, but is not listed as a decision.",
    [GRADE_FUNCTION] = "Only the function is named.",
    [GRADE_ROW] = "Retail lacks the branch, and a row of the register says why we have it.",
    [GRADE_HOST] = "The code can change no result: memory, handles, checks of arguments.",
    [GRADE_UNCITED] = "No valid citation.",
};

static void write_grades(Page *page)
{
    const Model *model = page->site->model;
    write_heading(page, "Grades");
    open_table(page,
        "<th>Grade</th><th class=\"numeric\">Branches</th><th>Share</th><th>Meaning</th>", false);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        html(page, "<tr><td>%s</td><td class=\"numeric\">", grade_names[grade]);
        write_total(page, model->totals.grades[grade],
            format("branches.html?grade=%s", grade_names[grade]), "");
        html(page, "</td><td>");
        write_bar(page, model->totals.grades[grade], 0, model->branches.count);
        html(page, "</td><td class=\"title\">%s</td></tr>\n", grade_meanings[grade]);
    }
    close_table(page);
}

static void write_chapters(Page *page)
{
    write_heading(page, "Outcomes by chapter");
    html(page, "<p>Measured by running ");
    write_total(page, page->site->coverage->tests.count, "tests.html",
        " tests and scenes on an instrumented copy of the pure build.");
    html(page, "</p>\n");
    open_table(page, "<th>Chapter</th><th class=\"numeric\">Taken</th><th>Share</th><th "
                     "class=\"numeric\">Untaken</th>",
        false);
    EACH (part, page->site->parts) {
        EACH (home, (*part)->pages) {
            const OutcomeCount count = count_outcomes(page->site, *home);
            if (count.all == 0)
                continue;
            const char *list = format("outcomes.html?chapter=%s", chapter_tag(*home));
            html(page, "<tr><td><a href=\"%s\">%s</a></td><td class=\"numeric\">", (*home)->url, (*home)->title);
            write_total(page, count.taken, format("%s&tests=some", list), " of ");
            write_total(page, count.all, list, "");
            html(page, "</td><td>");
            write_bar(page, count.taken, 0, count.all);
            html(page, "</td><td class=\"numeric\">");
            if (count.taken < count.all)
                write_total(page, count.all - count.taken,
                    format("untaken.html#in%s", replace_all((*home)->url, "/", ".")), "");
            html(page, "</td></tr>\n");
        }
    }
    close_table(page);
}

static void generate_overview(Page *page)
{
    html(page, "<p>The check runs both ways. Each branch of ours must cite retail, and each of "
               "retail's functions "
               "and decisions in scope must be cited or set aside. Every figure leads to what it "
               "counts.</p>\n");
    write_summary(page);
    write_grades(page);
    write_verdict_totals(page);
    if (page->site->coverage)
        write_chapters(page);
    write_heading(page, "As data");
    html(page,
        "<p><a href=\"%s\">index.json</a> holds everything that these pages are made from, under a "
        "<code>format</code> number.",
        "/index.json");
    if (page->site->coverage)
        html(page, " <a href=\"%s\">coverage.json</a> gives the outcomes that each test takes.",
            "/coverage.json");
    html(page, "</p>\n");
}

void plan_coverage(Site *site, Part *part)
{
    part->pages.at[0]->generate = generate_overview;
    plan_coverage_lists(site, part);
}
