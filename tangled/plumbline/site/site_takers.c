/* Generated from spec/compiler/site/91-site-coverage.nw; edit that file, not this one. */
#include "check/coverage.h"
#include "index/index.h"
#include "site/site.h"

#include <string.h>

static int narrower(const void *a, const void *b)
{
    const json_t *one = *(const json_t *const *)a, *other = *(const json_t *const *)b;
    const int difference = member_int(one, "outcomes") - member_int(other, "outcomes");
    return difference != 0
        ? difference
        : strcmp(member_text(one, "name"), member_text(other, "name"));
}

void read_measurements(Site *site)
{
    const Coverage *measured = coverage_read(model_read(site->tangle));
    site->coverage = measured ? measured->json : NULL;
    const Strings ids = member_texts(site->coverage, "branches");
    Takers *takers = NEW_ARRAY(Takers, ids.count + 1);
    Facts tests = {0};
    EACH_MEMBER (test, site->coverage, "tests") {
        PUSH(tests, test);
    }
    SORT(tests, narrower);
    EACH (test, tests) {
        const char *taken = member_text(*test, "taken");
        for (size_t i = 0; i < ids.count && taken[i]; i++) {
            if (taken[i] & 1)
                PUSH(takers[i].of[0], *test);
            if (taken[i] & 2)
                PUSH(takers[i].of[1], *test);
        }
    }
    for (size_t i = 0; i < ids.count; i++)
        map_put(&site->takers, ids.at[i], &takers[i]);
}

static const char *const outcome_words[] = {"false", "true"};

bool outcome_is_untaken(const Site *site, const json_t *branch, int outcome)
{
    const Takers *takers = map_get(&site->takers, member_text(branch, "id"));
    return takers && takers->of[outcome].count == 0 &&
        (outcome == 1 || member_int(branch, "outcomes") == 2);
}

void write_outcomes(const Site *site, Page *page, const json_t *branch)
{
    const Takers *takers = map_get(&site->takers, member_text(branch, "id"));
    for (int outcome = 1; takers && outcome >= (member_int(branch, "outcomes") < 2); outcome--) {
        const size_t count = takers->of[outcome].count;
        html(&page->body, "<span class=\"outcome %s\" title=\"%s in %s test%s\">%s</span>",
            count > 0 ? "taken" : "untaken",
            outcome_words[outcome], count > 0 ? html_count(count) : "no", plural(count),
            outcome ? "T" : "F");
    }
}

#define TESTS_NAMED 3

static void write_test(const Site *site, Page *page, const json_t *test)
{
    const Chunk *suite = project_chunk(site->project, member_text(test, "source"));
    const Page *home =
        suite ? map_get(&site->pages_by_path, suite->blocks.at[0]->document->path) : NULL;
    const char *name = member_text(test, "name");
    const char *url = home ? url_of_name(site, home, name) : NULL;
    if (home && home->row)
        html(&page->body, "<a href=\"%s\">the pin of %s</a>", url ? url : home->url, home->label);
    else if (home)
        html(&page->body, "<a href=\"%s\">%s</a>", url ? url : home->url,
            replace_all(name, "_", " "));
    else
        html(&page->body, "scene <code>%s</code>", name);
}

void write_takers(const Site *site, Page *page, const json_t *branch)
{
    const Takers *takers = map_get(&site->takers, member_text(branch, "id"));
    for (int outcome = 1; takers && outcome >= (member_int(branch, "outcomes") < 2); outcome--) {
        const Facts tests = takers->of[outcome];
        html(&page->body, "<dt>%s in</dt><dd>%s", outcome ? "True" : "False",
            tests.count == 0 ? "no test" : "");
        for (size_t i = 0; i < tests.count && i < TESTS_NAMED; i++) {
            buffer_add(&page->body, i > 0 ? "; " : "");
            write_test(site, page, tests.at[i]);
        }
        if (tests.count > TESTS_NAMED)
            html(&page->body, "; and %zu more", tests.count - TESTS_NAMED);
        html(&page->body, "</dd>");
    }
}
