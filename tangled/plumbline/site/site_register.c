/* Generated from spec/compiler/site/90-site-register.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/site.h"

const char *url_of_row(const Site *site, const Row *row)
{
    return ((const Page *)map_get(&site->pages_by_path, row->document->path))->url;
}

const char *url_of_port(const char *port)
{
    return format("/register/port.%s.html", html_slug(port));
}

static const char *class_of_effect(const Site *site, const RowEffect *effect)
{
    const char *unit = site_setting(site, "unit", "");
    if (!effect->measured)
        return "not measured";
    if (effect->steps == 0)
        return "no step changes";
    if (effect->shift >= 1)
        return trim(format("shift over 1 %s", unit));
    if (effect->shift >= 0.1)
        return trim(format("shift of 0.1 to 1 %s", unit));
    return trim(format("shift under 0.1 %s", unit));
}

static void write_line(const Site *site, Buffer *out, const Row *row)
{
    const RowEffect effect = row_effect(site->project, row);
    const char *status = row_status_name(row->status);
    const char *url = url_of_row(site, row);
    html(out, "<tr><td class=\"whole\"><a href=\"%s\">%s</a></td><td class=\"title\"><a "
              "href=\"%s\" tabindex=\"-1\">%s</a></td>",
        url, row->id, url, row->title);
    html(out, "<td data-tags=\"%s\"><span class=\"tag %s\">%s</span></td><td class=\"whole\" data-tags=\"%s\">",
        status, status, status, join(row->ports, "|"));
    EACH (port, row->ports) {
        html(out, "%s<a href=\"%s\">%s</a>", port == row->ports.at ? "" : ", ", url_of_port(*port),
            *port);
    }
    html(out, "</td><td class=\"numeric\" data-value=\"%d\">%s</td>",
        effect.measured ? (int)effect.steps : -1,
        effect.measured ? html_count(effect.steps) : "");
    html(out, "<td class=\"numeric\" data-value=\"%s\" data-tags=\"%s\">%s</td></tr>\n",
        format("%g", effect.steps > 0 ? effect.shift : -1),
        class_of_effect(site, &effect), effect.steps > 0 ? format("%.3f %s", effect.shift, site_setting(site, "unit", "")) : "");
}

/* The rows of one port, or with null all of them. */
static void write_table(const Site *site, Page *page, const char *port)
{
    html(&page->body,
        "<div class=\"scroll\"><table class=\"sortable\"><thead><tr><th>Row</th><th>What differs</th>"
        "<th data-filter=\"Status\">Status</th><th "
        "data-filter=\"Port\">Ports</th><th class=\"numeric\">Steps changed</th>"
        "<th class=\"numeric\" data-filter=\"Effect\">Largest "
        "shift</th></tr></thead><tbody>\n");
    EACH (row, site->project->rows) {
        if (!port || strings_contain(row->ports, port))
            write_line(site, &page->body, row);
    }
    html(&page->body, "</tbody></table></div>\n");
}

static const char *const status_meanings[] = {
    [ROW_FILED] = "Known or suspected, and not settled. The core has no change for it.",
    [ROW_ACTIVE] = "The shipped core departs from retail here, for the reason given.",
    [ROW_STANDING] = "A departure that every build needs. It stands in the chapter, under its id.",
    [ROW_WITHHELD] = "In the shipped core. The fix is known, and held back by a named blocker.",
    [ROW_RETIRED] = "Mended. The change is kept as a mutant that its pin must go on catching.",
    [ROW_FOREIGN] = "Another port's departure, never ours. The change is kept as a mutant.",
};

const char *meaning_of_status(RowStatus status)
{
    return status_meanings[status];
}

static void generate_register(Site *site, Page *page)
{
    html(&page->body,
        "<p>Each row is one known departure from retail, in this core or in "
        "another port. "
        "Its effect is measured by building retail plus that row alone and "
        "replaying the recorded steps.</p>\n");
    write_table(site, page, NULL);
    write_heading(page, "Statuses");
    html(&page->body, "<dl class=\"facts\">");
    for (size_t status = 0; status < COUNT_OF(status_meanings); status++) {
        const char *name = row_status_name((RowStatus)status);
        html(&page->body, "<dt><span class=\"tag %s\">%s</span></dt><dd>%s</dd>\n", name, name,
            status_meanings[status]);
    }
    html(&page->body, "</dl>\n");
}

static void generate_port(Site *site, Page *page)
{
    const char *port = page->subject;
    size_t rows = 0, visible = 0;
    EACH (row, site->project->rows) {
        if (strings_contain(row->ports, port)) {
            rows++;
            visible += row_effect(site->project, row).steps > 0;
        }
    }
    html(&page->body, "<p>The register knows %zu departure%s from retail in %s",
        rows, plural(rows), port);
    if (visible > 0)
        html(&page->body, ", and has measured %zu of them to change a recorded step", visible);
    html(&page->body,
        ". A row names the ports that are known to have had it, so a later version may have "
        "mended one, and may have others.</p>\n");
    write_table(site, page, port);
}

void plan_register(Site *site, Part *part)
{
    part->pages.at[0]->generate = generate_register;
    EACH (row, site->project->rows) {
        EACH (port, row->ports) {
            Page *page = add_page(site, part, url_of_port(*port), format("Where %s departs", *port));
            page->generate = generate_port;
            page->subject = *port;
        }
    }
}
