/* Generated from spec/compiler/site/91-site-coverage.nw; edit that file, not this one. */
#include "site/site.h"

typedef struct {
    size_t branches, outcomes, taken;
} OutcomeCount;

static void count_branch(const Site *site, const json_t *branch, OutcomeCount *count)
{
    const size_t outcomes = (size_t)member_int(branch, "outcomes");
    count->branches++;
    count->outcomes += outcomes;
    count->taken += outcomes - outcome_is_untaken(site, branch, 0) - outcome_is_untaken(site, branch, 1);
}

/* The branches of each document that has any, as Facts by its path, in reading order. */
static Map branches_by_document(const Site *site)
{
    Map documents = {0};
    EACH (part, site->parts)
        EACH (page, (*part)->pages)
            if ((*page)->document)
                map_put(&documents, (*page)->document->path, NEW(Facts));
    EACH_MEMBER (branch, site->index, "branches") {
        Facts *branches = map_get(&documents, member_text(branch, "file"));
        if (branches)
            PUSH(*branches, branch);
    }
    return documents;
}

static const char *percentage(size_t part, size_t whole)
{
    const size_t tenths = whole > 0 ? part * 1000 / whole : 0;
    return format("%zu.%zu%%", tenths / 10, tenths % 10);
}

static void write_bar(Buffer *out, size_t done, size_t excused, size_t whole)
{
    html(out, "<span class=\"bar\"><i style=\"width:%s\"></i><i style=\"width:%s\"></i></span>",
        percentage(done, whole), percentage(excused, whole));
}

static void write_tile(Buffer *out, const char *url, size_t done, size_t excused, size_t whole,
    const char *caption)
{
    html(out, "<a href=\"%s\"><b>%s</b> of %s", url, html_count(done), html_count(whole));
    write_bar(out, done, excused, whole);
    html(out, "%s</a>\n", caption);
}

static void write_account(const Site *site, Buffer *out, const char *what)
{
    const json_t *count = json_object_get(json_object_get(site->index, "totals"), what);
    const size_t aside = (size_t)member_int(count, "aside");
    if (member_int(count, "total") > 0)
        write_tile(out, format("/coverage/gaps.html#open-%s", what),
            (size_t)member_int(count, "cited"), aside, (size_t)member_int(count, "total"),
            format("retail %s cited; %s set aside with a reason, %s open", what, html_count(aside),
                html_count((size_t)member_int(count, "open"))));
}

void write_summary(Site *site, Page *page)
{
    Buffer *out = &page->body;
    const json_t *grades = json_object_get(json_object_get(site->index, "totals"), "grades");
    OutcomeCount count = {0};
    EACH_MEMBER (branch, site->index, "branches") {
        count_branch(site, branch, &count);
    }
    const size_t excused = (size_t)member_int(grades, "row") + (size_t)member_int(grades, "host");
    const size_t uncited = (size_t)member_int(grades, "uncited");
    html(out, "<div class=\"tiles\">\n");
    write_account(site, out, "functions");
    write_account(site, out, "decisions");
    write_tile(out, "/coverage/index.html#grades", count.branches - excused - uncited, excused,
        count.branches,
        format("of our branches cite retail; %s are a row's or host code, %s uncited",
            html_count(excused), html_count(uncited)));
    if (site->coverage)
        write_tile(out, "/coverage/untaken.html", count.taken, 0, count.outcomes,
            format("branch outcomes taken by a test (%s)", percentage(count.taken, count.outcomes)));
    html(out, "</div>\n");
}

static const char *const grade_meanings[][2] = {
    {"bytes", "The deciding instruction's bytes are quoted and decoded."},
    {"instruction", "The deciding instruction's address is known."},
    {"decision", "The line is one of the decompile's decisions."},
    {"line", "The line is in the function, but is not listed as a decision."},
    {"function", "Only the function is named."},
    {"row", "Retail lacks the branch, and a row of the register says why we have it."},
    {"host", "The code can change no result: memory, handles, checks of arguments."},
    {"uncited", "No valid citation."},
};

static void write_grades(const Site *site, Page *page)
{
    const json_t *grades = json_object_get(json_object_get(site->index, "totals"), "grades");
    const size_t total = tree_count(site->index, "branches");
    write_heading(page, "Grades");
    html(&page->body,
        "<div class=\"scroll\"><table><thead><tr><th>Grade</th><th class=\"numeric\">Of %s "
        "branches</th><th>Share</th><th>Meaning</th></tr></thead><tbody>\n",
        html_count(total));
    for (size_t i = 0; i < COUNT_OF(grade_meanings); i++) {
        const char *grade = grade_meanings[i][0];
        const size_t count = (size_t)member_int(grades, grade);
        html(&page->body,
            "<tr><td><a href=\"/coverage/branches.html?grade=%s\">%s</a></td><td "
            "class=\"numeric\">%s</td><td>",
            grade, grade, html_count(count));
        write_bar(&page->body, count, 0, total);
        html(&page->body, "</td><td class=\"title\">%s</td></tr>\n", grade_meanings[i][1]);
    }
    html(&page->body, "</tbody></table></div>\n");
}

static void write_chapters(const Site *site, Page *page)
{
    const Map documents = branches_by_document(site);
    Buffer *out = &page->body;
    write_heading(page, "Outcomes by chapter");
    html(out, "<p>Measured by running %zu tests and scenes on an instrumented copy of the pure "
              "build.</p>\n",
        tree_count(site->coverage, "tests"));
    html(out, "<div class=\"scroll\"><table><thead><tr><th>Chapter</th><th "
              "class=\"numeric\">Taken</th><th>Share</th><th "
              "class=\"numeric\">Untaken</th></tr></thead><tbody>\n");
    EACH (entry, documents.entries) {
        const Page *home = map_get(&site->pages_by_path, entry->key);
        OutcomeCount count = {0};
        EACH (branch, *(Facts *)entry->value) {
            count_branch(site, *branch, &count);
        }
        if (count.branches == 0)
            continue;
        html(out, "<tr><td><a href=\"%s\">%s</a></td><td class=\"numeric\">%zu of %zu</td><td>", home->url,
            home->title, count.taken, count.outcomes);
        write_bar(out, count.taken, 0, count.outcomes);
        html(out, "</td><td class=\"numeric\">");
        if (count.taken < count.outcomes)
            html(out, "<a href=\"/coverage/untaken.html#in%s\">%zu</a>", replace_all(home->url, "/", "."),
                count.outcomes - count.taken);
        html(out, "</td></tr>\n");
    }
    html(out, "</tbody></table></div>\n");
}

static void generate_overview(Site *site, Page *page)
{
    html(&page->body,
        "<p>The check runs both ways. Each branch of ours must cite retail, and "
        "each of retail's "
        "functions and decisions in scope must be cited or set aside. Every figure "
        "leads to what it leaves out.</p>\n");
    write_summary(site, page);
    write_grades(site, page);
    if (site->coverage)
        write_chapters(site, page);
    write_heading(page, "As data");
    html(&page->body,
        "<p><a href=\"/index.json\">index.json</a> holds everything that these pages are made "
        "from, under a <code>format</code> number.");
    if (site->coverage)
        html(&page->body,
            " <a href=\"/coverage.json\">coverage.json</a> gives the outcomes that each test takes.");
    html(&page->body, "</p>\n");
}

void plan_coverage(Site *site, Part *part)
{
    part->pages.at[0]->generate = generate_overview;
    add_page(site, part, "/coverage/gaps.html", "Open and set aside")->generate = generate_gaps;
    add_page(site, part, "/coverage/untaken.html", "Outcomes that no test takes")->generate =
        generate_untaken;
    add_page(site, part, "/coverage/branches.html", "Every branch, with its grade")->generate =
        generate_branches;
    add_page(site, part, "/coverage/evidence.html", "Claims, pins and guards")->generate =
        generate_evidence;
}
