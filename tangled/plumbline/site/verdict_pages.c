/* Generated from spec/compiler/site/67-verdict-pages.nw; edit that file, not this one. */
#include "site/html.h"

static const struct {
    const char *mark, *meaning;
} shown[TESTIMONY_COUNT] = {
    [TESTIMONY_WITNESSED] =
        {"●", "In every scene it went each way exactly as often as the lines that it cites."},
    [TESTIMONY_HALF] = {"◐", "One of its two counts agrees with those of the lines that it cites."},
    [TESTIMONY_UNREACHED] = {"○", "No scene with counts from the original reaches it."},
    [TESTIMONY_UNMATCHED] = {"≠", "Its counts differ from those of the lines that it cites."},
};

void write_verdict_mark(Page *page, const Branch *branch)
{
    const char *name = testimony_names[branch->verdict.testimony];
    if (name)
        html(page, "<span class=\"verdict %s\" role=\"img\" aria-label=\"%s\" title=\"%s\">%s</span>",
            text_until(name, " "), name, name, shown[branch->verdict.testimony].mark);
}

static const char *excuse_of(const Branch *branch)
{
    const bool excused = branch->verdict.testimony == TESTIMONY_UNMATCHED && branch->excuse;
    return excused ? branch->excuse->reason : NULL;
}

void write_verdict_fact(Page *page, const Branch *branch)
{
    const Testimony testimony = branch->verdict.testimony;
    if (testimony)
        html(page, "<dt>Verdict</dt><dd><b>%s</b>. %s {%s}", testimony_names[testimony],
            shown[testimony].meaning, excuse_of(branch));
}

static const char *folder_of(const Branch *branch)
{
    return path_name(path_folder(branch->function->source->path));
}

void describe_verdicts(Page *page)
{
    Map folders = {0};
    EACH (branch, page->site->model->branches) {
        if (!(*branch)->verdict.testimony)
            continue;
        if (map_add(&folders, folder_of(*branch), NEW_ARRAY(size_t, TESTIMONY_COUNT)))
            describe(page, "folders", "name=%s", folder_of(*branch));
        ((size_t *)map_get(&folders, folder_of(*branch)))[(*branch)->verdict.testimony]++;
    }
    for (Testimony testimony = TESTIMONY_WITNESSED; testimony > TESTIMONY_NONE; testimony--) {
        describe(page, "verdicts", "mark=%s name=%s meaning=%s", shown[testimony].mark,
            testimony_names[testimony], shown[testimony].meaning);
        EACH (folder, folders.entries)
            describe(page, "verdicts.totals", "verdict=%s folder=%s count=%s",
                replace_all(testimony_names[testimony], " ", "+"),
                (char *)kept(g_uri_escape_string(folder->key, NULL, TRUE)),
                grouped(((size_t *)folder->value)[testimony]));
    }
}

void generate_verdicts(Page *page)
{
    open_table(page, "<th data-filter=\"Verdict\">Verdict</th><th data-filter=\"Folder\">Folder</th>"
                     "<th>Branch</th><th>Why it does not match</th>");
    EACH (branch, page->site->model->branches) {
        const char *verdict = testimony_names[(*branch)->verdict.testimony], *folder = folder_of(*branch);
        if (!verdict)
            continue;
        html(page, "<tr><td data-tags=\"%s\">%s</td><td data-tags=\"%s\">%s</td>", verdict, verdict, folder,
            folder);
        html(page, "<td class=\"title\"><code>%s</code>: ", (*branch)->function->name);
        write_branch_link(page, *branch);
        html(page, "</td><td class=\"title\">{%s}</td></tr>\n", excuse_of(*branch));
    }
    close_table(page);
}
