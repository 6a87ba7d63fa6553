/* Generated from spec/compiler/site/62-register-pages.nw; edit that file, not this one. */
#include "site/register_pages.h"

#include "site/anchors.h"
#include "site/html.h"

static const char *class_of_effect(const Site *site, const Effect *effect)
{
    if (!effect || effect->steps == 0)
        return effect ? "no step changes" : "not measured";
    const char *size = effect->shift >= 0.1 ? "of 0.1 to 1" : "under 0.1";
    return trim(format("shift %s %s", effect->shift >= 1 ? "over 1" : size,
        site_setting(site, "unit", "")));
}

static void write_line(Page *page, const Row *row)
{
    const Site *site = page->site;
    const Effect *effect = map_get(&site->effects.by_row, row->id);
    const bool shifts = effect && effect->steps > 0;
    const char *status = row_status_name(row->status), *url = url_of_row(site, row);
    html(page, "<tr><td class=\"whole\"><a href=\"%s\">%s</a></td>", url, row->id);
    html(page, "<td class=\"title\"><a href=\"%s\" tabindex=\"-1\">%s</a></td>", url, row->title);
    html(page, "<td data-tags=\"%s\"><span class=\"tag %s\">%s</span></td>", status, status, status);
    html(page, "<td class=\"whole\" data-tags=\"%s\">", join(row->ports, "|"));
    EACH (port, row->ports)
        html(page, "%s<a href=\"%s\">%s</a>", port == row->ports.at ? "" : ", ",
            url_of_port(site, *port), *port);
    html(page, "</td><td class=\"numeric\" data-value=\"%d\">%s</td>", effect ? (int)effect->steps : -1,
        effect ? grouped(effect->steps) : "");
    html(page, "<td class=\"numeric\" data-value=\"%s\" data-tags=\"%s\">%s</td></tr>\n",
        format("%g", shifts ? effect->shift : -1), class_of_effect(site, effect),
        shifts ? shift_text(site->project, effect->shift) : "");
}

/* The rows of one port, or with null all of them. */
static void write_table(Page *page, const char *port)
{
    open_table(page, "<th>Row</th><th>What differs</th><th data-filter=\"Status\">Status</th>"
                     "<th data-filter=\"Port\">Ports</th><th class=\"numeric\">Steps changed</th>"
                     "<th class=\"numeric\" data-filter=\"Effect\">Largest shift</th>",
        true);
    EACH (row, page->site->project->rows)
        if (!port || strings_contain(row->ports, port))
            write_line(page, row);
    close_table(page);
}

const char *const status_meanings[] = {
    [ROW_FILED] = "Known or suspected, and not settled. The core has no change for it.",
    [ROW_ACTIVE] = "The shipped core departs from retail here, for the reason given.",
    [ROW_STANDING] = "A departure that every build needs. It stands in the chapter, under its id.",
    [ROW_WITHHELD] = "In the shipped core. The fix is known, and held back by a named blocker.",
    [ROW_RETIRED] = "Mended. The change is kept as a mutant that its pin must go on catching.",
    [ROW_FOREIGN] = "Another port's departure, never ours. The change is kept as a mutant.",
};

static void generate_register(Page *page)
{
    html(page,
        "<p>Each row is one known departure from retail, in this core or in another port. Its effect "
        "is measured by building retail plus that row alone and replaying the recorded "
        "steps.</p>\n");
    write_table(page, NULL);
    write_heading(page, "Statuses");
    html(page, "<dl class=\"facts\">");
    for (RowStatus status = ROW_FILED; status <= ROW_FOREIGN; status++)
        html(page, "<dt><span class=\"tag %s\">%s</span></dt><dd>%s</dd>\n", row_status_name(status),
            row_status_name(status), status_meanings[status]);
    html(page, "</dl>\n");
}

static void generate_port(Page *page)
{
    const char *port = page->subject;
    size_t rows = 0, visible = 0;
    EACH (row, page->site->project->rows) {
        const Effect *effect = map_get(&page->site->effects.by_row, row->id);
        rows += strings_contain(row->ports, port);
        visible += strings_contain(row->ports, port) && effect && effect->steps > 0;
    }
    html(page, "<p>The register knows %zu departure%s from retail in %s", rows, plural(rows), port);
    if (visible > 0)
        html(page, ", and has measured %zu of them to change a recorded step", visible);
    html(page, ". A row names the ports that are known to have had it, so a later version may have "
               "mended one, and may have others.</p>\n");
    write_table(page, port);
}

const char *url_of_port(const Site *site, const char *port)
{
    return format("/register/port.%s.html", distinct_slug(port, site->ports));
}

void plan_register(Site *site, Part *part)
{
    part->pages.at[0]->generate = generate_register;
    site->ports = known_ports(site->project);
    EACH (port, site->ports) {
        Page *page = add_page(site, part, url_of_port(site, *port), format("Where %s departs", *port));
        page->generate = generate_port;
        page->subject = *port;
    }
}
