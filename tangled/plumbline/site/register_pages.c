/* Generated from spec/compiler/site/62-register-pages.nw; edit that file, not this one. */
#include "site/register_pages.h"

#include "index/model_json.h"
#include "register/row_choice.h"
#include "site/anchors.h"
#include "site/figures.h"
#include "site/html.h"

static const char *const found_words[] = {"runs", "sometimes", "once", "idle", "mended", NULL};
static const char *const found_labels[] =
    {"has it, runs it", "has it, seldom runs it", "had it", "has it, never runs it", "mended it"};
const char *const found_meanings[] = {"has it, and runs that code.",
    "has it, and runs that code only in special cases.",
    "had it. Whether it still does is not known.", "has it, in code that it never runs.",
    "has mended it."};

Found found_in(const Row *row, const char *port)
{
    const char *word = tree_text(yaml_get(row->document->front, "found"), port);
    for (Found found = FOUND_RUNS; found <= FOUND_MENDED; found++)
        if (equal(word, found_words[found]))
            return found;
    return row->dormant ? FOUND_IDLE : FOUND_ONCE;
}

/* In one port, or with null in the one where it matters most. */
static Found found_at_worst(const Row *row, const char *port)
{
    Found worst = row->ports.count ? FOUND_MENDED : FOUND_ONCE;
    EACH (each, row->ports)
        if ((!port || equal(port, *each)) && found_in(row, *each) < worst)
            worst = found_in(row, *each);
    return worst;
}

static const char *notice_of(const Row *row)
{
    return tree_text(row->document->front->root, "notice");
}

static Strings notice_words(const Site *site)
{
    Strings words = {0};
    json_t *known = yaml_get(site->project->settings, "site.notice");
    for (void *at = json_object_iter(known); at; at = json_object_iter_next(known, at))
        PUSH(words, json_object_iter_key(at));
    return words;
}

const char *notice_meaning(const Site *site, const Row *row)
{
    const json_t *known = yaml_get(site->project->settings, "site.notice");
    return notice_of(row) ? tree_text(known, notice_of(row)) : NULL;
}

static void check_labels(const Site *site, const Row *row)
{
    if (notice_of(row) && notice_words(site).count && !notice_meaning(site, row))
        report_warning(row_place(row, "notice"), "row", "'notice' must be one of: %s",
            join(notice_words(site), ", "));
    json_t *found = yaml_get(row->document->front, "found");
    const Strings words = strings_from(found_words);
    for (void *at = json_object_iter(found); at; at = json_object_iter_next(found, at))
        if (!strings_contain(row->ports, json_object_iter_key(at)) ||
            !strings_contain(words, json_string_value(json_object_iter_value(at))))
            report_warning(row_place(row, "found"), "row",
                "'found' gives each of the row's ports one of: %s", join(words, ", "));
}

typedef struct {
    const Row *row;
    const Effect *effect;
    Found found;
    size_t notice; /* its word's place in the settings */
} Ranked;

typedef LIST(Ranked) Ranking;

static int compare_ranks(const void *a, const void *b)
{
    const Ranked *x = a, *y = b;
    const double keys[][2] = {{x->found, y->found}, {(double)x->notice, (double)y->notice},
        {y->effect ? y->effect->shift : -1, x->effect ? x->effect->shift : -1}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return strverscmp(x->row->id, y->row->id);
}

/* The rows of one port, or with null all of them. */
static Ranking rank_rows(const Site *site, const char *port)
{
    const Strings words = notice_words(site);
    Ranking ranking = {0};
    EACH (row, site->project->rows) {
        Ranked ranked = {row, map_get(&site->effects.by_row, row->id), found_at_worst(row, port), 0};
        while (ranked.notice < words.count && !equal(words.at[ranked.notice], notice_of(row)))
            ranked.notice++;
        if (!port || strings_contain(row->ports, port))
            PUSH(ranking, ranked);
    }
    SORT(ranking, compare_ranks);
    return ranking;
}

static const char *class_of_effect(const Site *site, const Effect *effect)
{
    if (!effect || effect->steps == 0)
        return effect ? "no step changes" : "not measured";
    if (!effect_moves(effect))
        return "nothing moves";
    const char *size = effect->shift >= 0.1 ? "of 0.1 to 1" : "under 0.1";
    return trim(format("shift %s %s", effect->shift >= 1 ? "over 1" : size,
        site_setting(site, "unit", "")));
}

const json_t *drawing_of_row(const Site *site, const Row *row)
{
    const json_t *request = figure_of_row(site->project, &site->effects, row);
    return request ? figure_answer(site->project, request) : NULL;
}

static void write_figures(Page *page, const Row *row, const Effect *effect)
{
    const Site *site = page->site;
    html(page, "<td class=\"numeric steps\" data-value=\"%d\">%s</td>",
        effect ? (int)effect->steps : -1, effect ? grouped(effect->steps) : "");
    html(page, "<td class=\"numeric %s\" data-value=\"%s\" data-tags=\"%s\">",
        effect_moves(effect) ? "shift" : "fields", format("%g", effect && effect->steps ? effect->shift : -1),
        class_of_effect(site, effect));
    if (effect && effect_moves(effect))
        html(page, "%s", shift_text(site->project, effect->shift));
    else if (effect && effect->fields.count)
        html(page, "%s", g_strdelimit(format("%s", effect->fields.at[0]), "_", ' '));
    const double gap = json_number_value(json_object_get(drawing_of_row(site, row), "gap"));
    html(page, "</td><td class=\"numeric gap\" data-value=\"%s\">%s</td>", format("%g", gap),
        gap >= LEAST_SHIFT ? shift_text(site->project, gap) : "");
}

static const char *opening_prose(const Row *row)
{
    const Block *first = row->document->blocks.at;
    const char *text = row->document->blocks.count && !first->name ? block_text(first, "") : "";
    const char *heading = strstr(text, "\n## ");
    text = heading ? copy_text(text, (size_t)(heading - text)) : text;
    g_autoptr(GRegex) addresses = g_regex_new("\\]\\([^)]*\\)|[\\[*`]", 0, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(addresses, text, -1, 0, "", 0, NULL);
    return join(split_words(words ? words : ""), " ");
}

static void write_line(Page *page, const Ranked *ranked)
{
    const Row *row = ranked->row;
    const char *status = row_status_name(row->status), *url = url_of_row(page->site, row);
    const char *symptom = tree_text(row->document->front->root, "symptom");
    const char *notice = notice_of(row) ? notice_of(row) : "";
    const char *found = row->ports.count ? found_labels[ranked->found] : "";
    html(page, "<tr data-text=\"%s\"><td class=\"whole\"><a href=\"%s\">%s</a></td>",
        opening_prose(row), url, row->id);
    html(page, "<td class=\"title\"><a href=\"%s\" tabindex=\"-1\">%s</a> <small>%s</small></td>", url,
        row->title, symptom ? symptom : "");
    html(page, "<td class=\"notice\" data-value=\"%zu\" data-tags=\"%s\">%s</td>", ranked->notice, notice, notice);
    html(page, "<td class=\"ports\" data-tags=\"%s\">", join(row->ports, "|"));
    size_t named = 0;
    EACH (port, row->ports)
        if (found_in(row, *port) == ranked->found)
            html(page, "%s<a href=\"%s\">%s</a>", named++ ? ", " : "", url_of_port(page->site, *port), *port);
    EACH (port, row->ports)
        if (found_in(row, *port) != ranked->found)
            html(page, " <small>(<a href=\"%s\">%s</a>)</small>", url_of_port(page->site, *port), *port);
    html(page, "</td><td class=\"found\" data-value=\"%d\" data-tags=\"%s\">%s</td>", (int)ranked->found, found, found);
    html(page, "<td class=\"status\" data-tags=\"%s\"><span class=\"tag %s\">%s</span></td>", status, status, status);
    write_figures(page, row, ranked->effect);
    html(page, "</tr>\n");
}

static void write_table(Page *page, const char *port)
{
    open_table(page,
        "<th>Row</th><th>What differs</th><th data-filter=\"Who\">Who would notice</th>"
        "<th data-filter=\"Port\">Port</th><th data-filter=\"Code\">In that port</th>"
        "<th data-filter=\"Status\">In this core</th><th class=\"numeric\">Steps changed</th>"
        "<th class=\"numeric\" data-filter=\"Effect\">Largest shift in one step</th>"
        "<th class=\"numeric\">Gap at the end of a run</th>",
        true);
    const Ranking ranking = rank_rows(page->site, port);
    EACH (ranked, ranking)
        write_line(page, ranked);
    close_table(page);
    const Strings words = notice_words(page->site);
    if (!words.count)
        return;
    write_heading(page, "Who would notice");
    html(page, "<p>%s</p><dl class=\"facts\">", site_setting(page->site, "notice_basis", ""));
    EACH (word, words) {
        const char *meaning = tree_text(yaml_get(page->site->project->settings, "site.notice"), *word);
        html(page, "<dt>%s</dt><dd>%s</dd>\n", *word, meaning ? meaning : "");
    }
    html(page, "</dl>\n");
}

const char *const status_meanings[] = {
    [ROW_FILED] = "Known or suspected, and not settled. The core has no change for it.",
    [ROW_ACTIVE] = "The shipped core departs from retail here, for the reason given.",
    [ROW_STANDING] = "A departure that every build needs. It stands in the chapter, under its id.",
    [ROW_WITHHELD] = "In the shipped core. The fix is known, and held back by a named blocker.",
    [ROW_RETIRED] = "Mended in this core. The change is kept as a mutant that its pin must go on catching.",
    [ROW_FOREIGN] = "Another port's departure, never ours. The change is kept as a mutant.",
};

static void generate_register(Page *page)
{
    html(page,
        "<p>Each row is one known departure from retail, in this core or in another port. Those that "
        "matter most come first: in code that a port runs, and then by who would notice. An effect is "
        "measured by building retail plus that row alone and replaying the recorded steps. The gap is "
        "that of the one run which the row's page shows.</p>\n");
    write_table(page, NULL);
    write_heading(page, "Statuses");
    html(page, "<p>A status speaks of this core alone, and says nothing of any port.</p>\n");
    html(page, "<dl class=\"facts\">");
    for (RowStatus status = ROW_FILED; status <= ROW_FOREIGN; status++)
        html(page, "<dt><span class=\"tag %s\">%s</span></dt><dd>%s</dd>\n", row_status_name(status),
            row_status_name(status), status_meanings[status]);
    html(page, "</dl>\n");
}

static void generate_port(Page *page)
{
    const char *port = page->subject;
    const Ranking ranking = rank_rows(page->site, port);
    size_t counts[FOUND_MENDED + 1] = {0}, visible = 0;
    EACH (ranked, ranking) {
        counts[ranked->found]++;
        visible += ranked->effect && ranked->effect->steps > 0;
    }
    html(page, "<p>The register knows %zu departure%s from retail in %s", ranking.count,
        plural(ranking.count), port);
    if (visible > 0)
        html(page, ", and has measured %zu of them to change a recorded step", visible);
    const size_t running = counts[FOUND_RUNS] + counts[FOUND_SOMETIMES];
    if (running + counts[FOUND_IDLE] > 0)
        html(page, ". It runs the code of %zu, which come first, and never that of %zu", running,
            counts[FOUND_IDLE]);
    html(page,
        ". A later version may have mended one, and may have others. The column “In this core” says "
        "nothing of %s.</p>\n",
        port);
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
    EACH (row, site->project->rows)
        check_labels(site, row);
    EACH (port, site->ports) {
        Page *page = add_page(site, part, url_of_port(site, *port), format("Where %s departs", *port));
        page->generate = generate_port;
        page->subject = *port;
    }
}
