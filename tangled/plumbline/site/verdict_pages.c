/* Generated from spec/compiler/site/67-verdict-pages.nw; edit that file, not this one. */
#include "site/verdict_pages.h"

#include "site/anchors.h"
#include "site/links.h"
#include "site/references.h"

static const struct {
    const char *mark, *meaning;
} shown[TESTIMONY_COUNT] = {
    [TESTIMONY_WITNESSED] = {"●", "In every scene it went each way exactly as often as the lines that it cites."},
    [TESTIMONY_HALF] = {"◐", "One of its two counts agrees with those of the lines that it cites."},
    [TESTIMONY_UNREACHED] = {"○", "No scene with counts from the original reaches it."},
    [TESTIMONY_UNMATCHED] = {"≠", "Its counts differ from those of the lines that it cites."},
};

void write_verdict_mark(Page *page, const Branch *branch)
{
    const Testimony testimony = branch->verdict.testimony;
    if (testimony)
        html(page, "<span class=\"verdict %s\" role=\"img\" aria-label=\"%s\" title=\"%s\">%s</span>",
            split_words(testimony_names[testimony]).at[0], testimony_names[testimony], testimony_names[testimony],
            shown[testimony].mark);
}

static const char *excuse_of(const Branch *branch)
{
    return branch->verdict.testimony == TESTIMONY_UNMATCHED && branch->excuse ? branch->excuse->reason : "";
}

void write_verdict_fact(Page *page, const Branch *branch)
{
    const Testimony testimony = branch->verdict.testimony;
    if (!testimony)
        return;
    html(page, "<dt>Verdict</dt><dd><b>%s</b>. %s ", testimony_names[testimony], shown[testimony].meaning);
    write_linked_text(page, excuse_of(branch));
}

bool write_excuses(Page *page, const Fence *fence)
{
    size_t count = 0;
    EACH (excuse, page->site->model->excuses) {
        const Place place = (*excuse)->place;
        if (place.line < fence->line || place.line > fence->last_line || !equal(place.file, page->document->path))
            continue;
        if (count++ == 0)
            html(page, "<aside class=\"card\" id=\"%s\"><details><summary>Why some counts here differ from "
                       "the original's</summary><ul>",
                page->spots[fence->line].block);
        html(page, "<li><code>%s</code><br>", (*excuse)->subject);
        write_linked_text(page, (*excuse)->reason);
    }
    if (count > 0)
        html(page, "</ul></details></aside>\n");
    return count > 0;
}

static const char *folder_of(const Branch *branch)
{
    return path_name(path_folder(branch->function->source->path));
}

void write_verdict_totals(Page *page)
{
    Map folders = {0};
    EACH (branch, page->site->model->branches) {
        if ((*branch)->verdict.testimony && !map_get(&folders, folder_of(*branch)))
            map_put(&folders, folder_of(*branch), NEW_ARRAY(size_t, TESTIMONY_COUNT));
        if ((*branch)->verdict.testimony)
            ((size_t *)map_get(&folders, folder_of(*branch)))[(*branch)->verdict.testimony]++;
    }
    if (folders.entries.count == 0)
        return;
    write_heading(page, "Verdicts");
    html(page, "<p>Each branch that cites a line is run on the same scenes as the original was, and their counts "
               "are compared.</p>\n");
    Buffer headings = {0};
    EACH (folder, folders.entries)
        buffer_printf(&headings, "<th class=\"numeric\">%s</th>", (char *)kept(g_markup_escape_text(folder->key, -1)));
    open_table(page, format("<th>Verdict</th>%s<th>Meaning</th>", buffer_text(&headings)), false);
    for (Testimony testimony = TESTIMONY_WITNESSED; testimony > TESTIMONY_NONE; testimony--) {
        html(page, "<tr><td>%s %s</td>", shown[testimony].mark, testimony_names[testimony]);
        EACH (folder, folders.entries)
            html(page, "<td class=\"numeric\"><a class=\"total\" href=\"%s\">%s</a></td>",
                format("/coverage/verdicts.html?verdict=%s&folder=%s", replace_all(testimony_names[testimony], " ", "+"),
                    (char *)kept(g_uri_escape_string(folder->key, NULL, TRUE))),
                grouped(((size_t *)folder->value)[testimony]));
        html(page, "<td class=\"title\">%s</td></tr>\n", shown[testimony].meaning);
    }
    close_table(page);
}

void generate_verdicts(Page *page)
{
    open_table(page, "<th data-filter=\"Verdict\">Verdict</th><th data-filter=\"Folder\">Folder</th><th>Branch</th>"
                     "<th>Why it does not match</th>",
        true);
    EACH (each, page->site->model->branches) {
        const Branch *branch = *each;
        const char *verdict = testimony_names[branch->verdict.testimony];
        if (!verdict)
            continue;
        html(page, "<tr><td data-tags=\"%s\">%s</td><td data-tags=\"%s\">%s</td>", verdict, verdict, folder_of(branch),
            folder_of(branch));
        html(page, "<td class=\"title\"><code>%s</code>: <a href=\"%s\"><code>%s</code></a></td><td class=\"title\">",
            branch->function->name, page->site->branch_urls[branch->number], branch_label(branch));
        write_linked_text(page, excuse_of(branch));
        html(page, "</td></tr>\n");
    }
    close_table(page);
}
