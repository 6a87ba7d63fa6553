/* Generated from spec/compiler/site/66-coverage-page.nw; edit that file, not this one. */
#include "site/html.h"

static const char *percentage(size_t part, size_t whole)
{
    const size_t tenths = whole > 0 ? part * 1000 / whole : 0;
    return format("%zu.%zu%%", tenths / 10, tenths % 10);
}

static void describe_fraction(Page *page, const char *list, const char *name, size_t done,
    size_t excused, size_t whole)
{
    describe(page, list, "name=%s done=%s excused=%s open=%s whole=%s done_share=%s excused_share=%s",
        name, grouped(done), grouped(excused), grouped(whole - done - excused), grouped(whole),
        percentage(done, whole), percentage(excused, whole));
}

static void describe_account(Page *page, const char *what, const unsigned counts[ACCOUNT_COUNT])
{
    if (accounts_total(counts) > 0)
        describe_fraction(page, "accounts", what, counts[ACCOUNT_CITED], counts[ACCOUNT_ASIDE],
            accounts_total(counts));
}

void describe_summary(Page *page)
{
    const Totals *totals = &page->site->model->totals;
    const size_t branches = page->site->model->branches.count, uncited = totals->grades[GRADE_UNCITED];
    const size_t excused = (size_t)totals->grades[GRADE_ROW] + totals->grades[GRADE_HOST];
    describe_account(page, "functions", totals->all.functions);
    describe_account(page, "decisions", totals->all.decisions);
    describe_fraction(page, "branches", NULL, branches - excused - uncited, excused, branches);
    if (page->site->coverage)
        describe_fraction(page, "outcomes", NULL, page->site->outcomes.taken, 0, page->site->outcomes.all);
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

static void describe_overview(Page *page)
{
    const Site *site = page->site;
    describe(page, NULL, "tests=%s", site->coverage ? grouped(site->coverage->tests.count) : NULL);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        describe_fraction(page, "grades", grade_names[grade], site->model->totals.grades[grade], 0,
            site->model->branches.count);
        describe(page, NULL, "meaning=%s", grade_meanings[grade]);
    }
    describe_verdicts(page);
    EACH (part, site->parts) {
        EACH (home, (*part)->pages) {
            const OutcomeCount count = (*home)->outcomes;
            if (count.all == 0)
                continue;
            describe_fraction(page, "chapters", stem_of(*home), count.taken, 0, count.all);
            describe(page, NULL, "title=%s gaps=%s", (*home)->title,
                count.taken < count.all ? anchor_of_untaken(*home) : NULL);
        }
    }
}

void plan_coverage(Site *site, Part *part)
{
    part->pages.at[0]->describe = describe_overview;
    part->pages.at[0]->has_summary = true;
    plan_coverage_lists(site, part);
}
