/* Generated from spec/compiler/site/89-site-retail.nw; edit that file, not this one. */
#include "index/table.h"
#include "site/site.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static uint64_t address_of(const json_t *symbol)
{
    return strtoull(member_text(symbol, "address"), NULL, 16);
}

/* The function or constant that holds the address with which a text begins, or null. */
const json_t *retail_holding(const Site *site, const char *address)
{
    const json_t *symbols = json_object_get(site->index, "retail");
    const uint64_t wanted = strtoull(address, NULL, 16);
    size_t low = 0, high = json_array_size(symbols);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (address_of(json_array_get(symbols, middle)) <= wanted)
            low = middle + 1;
        else
            high = middle;
    }
    const json_t *symbol = low > 0 ? json_array_get(symbols, low - 1) : NULL;
    const uint64_t offset = wanted - address_of(symbol);
    return offset == 0 || offset < (uint64_t)member_int(symbol, "size") ? symbol : NULL;
}

const char *url_of_address(const Site *site, const char *address)
{
    return map_get(&site->entries, member_text(retail_holding(site, address), "address"));
}

const char *url_of_decompile_line(const Site *site, int line)
{
    const char *url = map_get(&site->entries, format("L%d", line));
    if (url || line <= 0)
        return url;
    EACH_MEMBER (symbol, site->index, "retail") {
        if (member_int(symbol, "first_line") <= line && line <= member_int(symbol, "last_line"))
            return url_of_address(site, member_text(symbol, "address"));
    }
    return NULL;
}

/* Writes a reference such as `Name @0x00401000 L120`, linked as closely as it allows. */
void write_reference(const Site *site, Page *page, const char *reference)
{
    const char *address = strstr(reference, "@0x");
    const char *line = address ? strstr(address, " L") : NULL;
    const char *url = line ? url_of_decompile_line(site, (int)strtol(line + 2, NULL, 10)) : NULL;
    if (!url && address)
        url = url_of_address(site, address + 1);
    if (url)
        html(&page->body, "<a href=\"%s\"><code>%s</code></a>", url, reference);
    else
        html(&page->body, "<code>%s</code>", reference);
}

static void read_calls(Site *site)
{
    const char *path = site_setting(site, "calls", NULL);
    const char *text = path ? read_text(project_path(site->project, path), path) : NULL;
    const Table table = text ? table_parse(text, path, STRINGS("caller", "callee")) : (Table){0};
    EACH (row, table.rows) {
        const json_t *caller = retail_holding(site, table_cell(&table, row, "caller"));
        const json_t *callee = retail_holding(site, table_cell(&table, row, "callee"));
        if (!caller || !callee) {
            report_error(row->place, "dead-link", "the %s is not in the table of symbols",
                caller ? "callee" : "caller");
            continue;
        }
        file_fact(&site->calls, format("Calls %s", member_text(caller, "address")), callee);
        file_fact(&site->calls, format("Called by %s", member_text(callee, "address")), caller);
    }
}

static void write_calls(const Site *site, Page *page, const json_t *symbol, const char *label)
{
    const Facts others =
        facts_under(&site->calls, format("%s %s", label, member_text(symbol, "address")));
    EACH (other, others) {
        const char *address = member_text(*other, "address");
        buffer_add(&page->body, other == others.at ? format("<dt>%s</dt><dd>", label) : ", ");
        html(&page->body, "<a href=\"%s\" title=\"%s\"><code>%s</code></a>",
            url_of_address(site, address), address, member_text(*other, "name"));
    }
    buffer_add(&page->body, others.count > 0 ? "</dd>\n" : "");
}

static void write_whereabouts(const Site *site, Page *page, const json_t *symbol)
{
    Buffer *out = &page->body;
    const char *build = site_setting(site, "build", NULL);
    html(out, "<dt>%s%s</dt><dd><code class=\"paste\">%s</code>", build ? "Build " : "Address",
        build ? build : "", member_text(symbol, "address"));
    html(out, " <span class=\"soft\">%s bytes</span></dd>\n",
        html_count((size_t)member_int(symbol, "size")));
    json_t *others = json_object_get(symbol, "other_addresses");
    for (void *at = json_object_iter(others); at; at = json_object_iter_next(others, at)) {
        const char *key = json_object_iter_key(at);
        if (*member_text(others, key))
            html(out, "<dt>Build %s</dt><dd><code class=\"paste\">%s</code></dd>\n", key,
                member_text(others, key));
    }
    const char *module = member_text(symbol, "module");
    const char *url = site_setting(site, "decompile", "");
    if (member_int(symbol, "first_line") == 0)
        return;
    url = replace_all(replace_all(url, "{module}", module), "{address}", member_text(symbol, "address"));
    url = replace_all(url, "{line}", format("%d", member_int(symbol, "first_line")));
    html(out, "<dt>Decompile</dt><dd>lines %d to %d", member_int(symbol, "first_line"),
        member_int(symbol, "last_line"));
    if (starts_with(url, "https://") || starts_with(url, "http://"))
        html(out, ", in <a href=\"%s\">%s</a>", url, *module ? module : "the decompile");
    html(out, "</dd>\n");
}

static void write_reason(const Site *site, Page *page, const json_t *aside)
{
    const Page *home = map_get(&site->pages_by_path, member_text(aside, "file"));
    write_linked_text(site, page, member_text(aside, "reason"));
    html(&page->body, " <a class=\"soft\" href=\"%s\">(%s)</a>", url_of_fact(site, aside),
        home ? home->title : "source");
}

static void write_carriers(const Site *site, Page *page, const json_t *symbol)
{
    const Strings names = member_texts(symbol, "functions");
    const json_t *entry = map_get(&site->functions, *member_text(symbol, "entry") || names.count == 0 ? member_text(symbol, "entry") : names.at[0]);
    const Page *home = map_get(&site->pages_by_path, member_text(entry, "file"));
    if (home) {
        html(&page->body,
            "<dt>Specified by</dt><dd><a href=\"%s\"><code><b>%s</b></code></a> in <a "
            "href=\"%s\">%s</a>",
            url_of_fact(site, entry), member_text(entry, "name"), home->url, home->title);
        const char *joint = ", with ";
        EACH (name, names) {
            if (equal(*name, member_text(entry, "name")))
                continue;
            html(&page->body, "%s", joint);
            write_name(site, page, *name);
            joint = ", ";
        }
        html(&page->body, "</dd>\n");
    }
    if (json_is_object(json_object_get(symbol, "aside"))) {
        html(&page->body, "<dt>Set aside</dt><dd>");
        write_reason(site, page, json_object_get(symbol, "aside"));
        html(&page->body, "</dd>\n");
    }
}

/* Files a row under each function that it cites. */
static void enter_row(Site *site, const Row *row)
{
    EACH (reference, row->retail) {
        const char *address = strstr(*reference, "@0x");
        const json_t *symbol = address ? retail_holding(site, address + 1) : NULL;
        RowSet *rows = symbol ? map_get(&site->rows_about, member_text(symbol, "address")) : NULL;
        if (symbol && !rows)
            map_put(&site->rows_about, member_text(symbol, "address"), rows = NEW(RowSet));
        if (rows && (!rows->count || LAST(*rows) != row))
            PUSH(*rows, row);
    }
}

static void write_rows_about(const Site *site, Page *page, const json_t *symbol)
{
    const RowSet *rows = map_get(&site->rows_about, member_text(symbol, "address"));
    if (!rows)
        return;
    buffer_add(&page->body, "<dt>Rows</dt><dd>");
    EACH (row, *rows)
        write_row_tag(site, page, *row);
    buffer_add(&page->body, "</dd>\n");
}

static void write_fate(const Site *site, Page *page, const json_t *decision)
{
    const json_t *branches = json_object_get(site->index, "branches");
    EACH_MEMBER (number, decision, "branches") {
        const json_t *branch = json_array_get(branches, (size_t)json_integer_value(number));
        html(&page->body, "<div><a href=\"%s\"><code>%s</code></a> ", url_of_branch(site, branch),
            label_of_branch(branch));
        write_outcomes(site, page, branch);
        html(&page->body, "</div>");
    }
    if (tree_count(decision, "branches") > 0)
        return;
    const json_t *cited = json_array_get(json_object_get(decision, "cited_at"), 0);
    if (cited) {
        html(&page->body, "<a href=\"%s\">a statement that needs no branch</a>",
            url_of_fact(site, cited));
    } else if (json_is_object(json_object_get(decision, "aside"))) {
        html(&page->body, "<span class=\"tag\">set aside</span> ");
        write_reason(site, page, json_object_get(decision, "aside"));
    } else {
        html(&page->body, "<span class=\"tag open\">open</span>");
    }
}

static bool shows_decisions(const json_t *symbol)
{
    return equal(member_text(symbol, "status"), "cited") && tree_count(symbol, "decisions") > 0;
}

static void write_decisions(const Site *site, Page *page, const json_t *symbol)
{
    html(&page->body,
        "<div class=\"scroll\"><table><thead><tr><th>Decision</th><th>In the "
        "specification</th></tr></thead><tbody>\n");
    EACH_MEMBER (decision, symbol, "decisions") {
        const int line = member_int(decision, "first_line");
        html(&page->body,
            "<tr id=\"%s\"><td class=\"whole\"><code>L%d</code> <span "
            "class=\"soft\">%s</span></td><td>",
            take_anchor(page, format("L%d", line)), line, member_text(decision, "kind"));
        write_fate(site, page, decision);
        html(&page->body, "</td></tr>\n");
    }
    html(&page->body, "</tbody></table></div>\n");
}

/* A symbol's status in words. One that the project has not undertaken is not called open. */
static const char *status_of(const json_t *symbol)
{
    const char *status = member_text(symbol, "status");
    if (equal(status, "open") && !tree_flag(symbol, "required"))
        return equal(member_text(symbol, "kind"), "data") ? "constant" : "out of scope";
    return equal(status, "aside") ? "set aside" : status;
}

static void write_entry(const Site *site, Page *page, const json_t *symbol)
{
    const char *id = take_anchor(page, member_text(symbol, "address"));
    const char *name = member_text(symbol, "name");
    const char *method =
        starts_with(name, format("%s::", page->title)) ? name + strlen(page->title) + 2 : name;
    PUSH(page->headings, (Heading){id, method, false});
    html(&page->body, "<section class=\"entry\" id=\"%s\"><h2>%s<span class=\"tag %s\">%s</span>",
        id, name, html_slug(status_of(symbol)), status_of(symbol));
    html(&page->body,
        "<a class=\"permalink\" href=\"#%s\" aria-label=\"Link to this entry\"></a></h2>\n<dl "
        "class=\"facts\">",
        id);
    write_whereabouts(site, page, symbol);
    write_carriers(site, page, symbol);
    write_calls(site, page, symbol, "Called by");
    write_calls(site, page, symbol, "Calls");
    write_rows_about(site, page, symbol);
    if (*member_text(symbol, "note"))
        html(&page->body, "<dt>Note</dt><dd>%s</dd>\n", member_text(symbol, "note"));
    html(&page->body, "</dl>\n");
    if (shows_decisions(symbol))
        write_decisions(site, page, symbol);
    html(&page->body, "</section>\n");
}

static void generate_class(Site *site, Page *page)
{
    const Facts *symbols = page->subject;
    EACH (symbol, *symbols) {
        write_entry(site, page, *symbol);
    }
}

static void generate_functions(Site *site, Page *page)
{
    Buffer *out = &page->body;
    if (!page->document)
        html(out, "<p>Every function and constant of the symbol table.</p>\n");
    html(out, "<div class=\"scroll\"><table "
              "class=\"sortable\"><thead><tr><th>Address</th><th>Name</th><th "
              "data-filter=\"Scope\">Scope</th>"
              "<th data-filter=\"Status\">Status</th><th "
              "class=\"numeric\">Decisions</th></tr></thead><tbody>\n");
    EACH_MEMBER (symbol, site->index, "retail") {
        const char *address = member_text(symbol, "address");
        const char *scope = member_text(symbol, "scope");
        html(out, "<tr><td data-value=\"%s\"><code>%s</code></td><td><a href=\"%s\"><code>%s</code></a></td>",
            format("%llu", (unsigned long long)address_of(symbol)), address,
            (const char *)map_get(&site->entries, address), member_text(symbol, "name"));
        html(out, "<td data-tags=\"%s\">%s</td><td data-tags=\"%s\"><span class=\"tag "
                  "%s\">%s</span></td><td class=\"numeric\">%zu</td></tr>\n",
            scope, scope, status_of(symbol), html_slug(status_of(symbol)), status_of(symbol),
            tree_count(symbol, "decisions"));
    }
    html(out, "</tbody></table></div>\n");
}

static const char *group_of(const json_t *symbol)
{
    const char *name = member_text(symbol, "name");
    const size_t size = strcspn(name, ":<(");
    if (equal(member_text(symbol, "kind"), "data"))
        return "Constants";
    if (size > 0 && strstr(name + size, "::"))
        return copy_text(name, size);
    if (*member_text(symbol, "module"))
        return path_name(member_text(symbol, "module"));
    return isalpha((unsigned char)name[0])
        ? format("Names in %c", toupper((unsigned char)name[0]))
        : "Other names";
}

static void enter_symbol(Site *site, const Page *page, const json_t *symbol)
{
    const char *url = format("%s#%s", page->url, member_text(symbol, "address"));
    map_put(&site->entries, member_text(symbol, "address"), url);
    if (strstr(member_text(symbol, "name"), "::") &&
        !map_get(&site->names, member_text(symbol, "name")))
        map_put(&site->names, member_text(symbol, "name"), url);
    EACH_MEMBER (decision, shows_decisions(symbol) ? symbol : NULL, "decisions") {
        const int first = member_int(decision, "first_line");
        for (int line = first; line <= member_int(decision, "last_line") && line < first + 100;
             line++)
            map_put(&site->entries, format("L%d", line), format("%s#L%d", page->url, first));
    }
}

void plan_retail(Site *site, Part *part)
{
    Map groups = {0};
    Strings slugs = {0};
    part->pages.at[0]->generate = generate_functions;
    EACH_MEMBER (symbol, site->index, "retail") {
        const char *slug = html_slug(group_of(symbol));
        slug = equal(slug, "index") ? "index_" : slug;
        Facts *group = map_get(&groups, slug);
        if (!group) {
            map_put(&groups, slug, group = NEW(Facts));
            PUSH(slugs, slug);
        }
        PUSH(*group, symbol);
    }
    EACH (row, site->project->rows)
        enter_row(site, row);
    read_calls(site);
    strings_sort(&slugs);
    EACH (slug, slugs) {
        const Facts *group = map_get(&groups, *slug);
        Page *page = add_page(site, part, format("/retail/%s.html", *slug), group_of(group->at[0]));
        page->generate = generate_class;
        page->subject = group;
        EACH (symbol, *group) {
            enter_symbol(site, page, *symbol);
        }
    }
}
