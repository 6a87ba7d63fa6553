/* Generated from spec/compiler/site/62-register-pages.nw; edit that file, not this one. */
#include "index/model_json.h"
#include "register/row_choice.h"
#include "site/figures.h"
#include "site/html.h"

/* In the order in which they make a row matter. */
typedef enum {
    FOUND_RUNS,
    FOUND_SOMETIMES,
    FOUND_ONCE,
    FOUND_IDLE,
    FOUND_MENDED
} Found;

static const char *const found_words[] = {"runs", "sometimes", "once", "idle", "mended", NULL};
static const char *const found_labels[] =
    {"has it, runs it", "has it, seldom runs it", "had it", "has it, never runs it", "mended it"};
static const char *const found_meanings[] = {"has it, and runs that code.",
    "has it, and runs that code only in special cases.", "had it. Whether it still does is not known.",
    "has it, in code that it never runs.", "has mended it."};

static Found found_in(const Row *row, const char *port)
{
    const char *word = tree_text(yaml_get(row->document->front, "found"), port);
    for (Found found = FOUND_RUNS; found <= FOUND_MENDED; found++)
        if (equal(word, found_words[found]))
            return found;
    return row->dormant ? FOUND_IDLE : FOUND_ONCE;
}

const char *found_meaning(const Row *row, const char *port)
{
    return found_meanings[found_in(row, port)];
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

const char *notice_meaning(const Site *site, const char *notice)
{
    return notice ? tree_text(yaml_get(site->project->settings, "site.notice"), notice) : NULL;
}

static void check_labels(const Site *site, const Row *row)
{
    const Strings notices = site_setting_keys(site, "notice");
    if (notice_of(row) && notices.count && !notice_meaning(site, notice_of(row)))
        report_warning(row_place(row, "notice"), "row", "'notice' must be one of: %s",
            join(notices, ", "));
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
    int order = ORDER(x->found, y->found);
    order = order ? order : ORDER(x->notice, y->notice);
    order = order ? order : ORDER(y->effect ? y->effect->shift : -1, x->effect ? x->effect->shift : -1);
    return order ? order : ORDER(x->row, y->row);
}

/* The rows of one port, or with null all of them. */
static Ranking rank_rows(const Site *site, const char *port)
{
    const Strings words = site_setting_keys(site, "notice");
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

static void describe_figures(Page *page, const Row *row, const Effect *effect)
{
    const Site *site = page->site;
    const double gap = json_number_value(json_object_get(map_get(&site->drawings, row->id), "gap"));
    describe(page, NULL, "steps_rank=%d shift_rank=%s effect=%s gap_rank=%s gap=%s",
        effect ? (int)effect->steps : -1, format("%g", effect && effect->steps ? effect->shift : -1),
        class_of_effect(site, effect), format("%g", gap),
        gap >= LEAST_SHIFT ? shift_text(site->project, gap) : "");
    if (effect)
        describe(page, NULL, "steps=%s shift=%s field=%s", grouped(effect->steps),
            effect_moves(effect) ? shift_text(site->project, effect->shift) : "",
            effect->fields.count ? replace_all(effect->fields.at[0], "_", " ") : "");
}

static const char *opening_prose(const Row *row)
{
    const Block *first = row->document->blocks.at;
    const char *text = row->document->blocks.count && !first->name ? block_text(first, "") : "";
    const char *heading = strstr(text, "\n## ");
    text = heading ? copy_text(text, (size_t)(heading - text)) : text;
    return join(split_words(regex_replace(text, "\\]\\([^)]*\\)|[\\[*`]", "")), " ");
}

static void describe_line(Page *page, const Ranked *ranked)
{
    const Row *row = ranked->row;
    describe(page, "lines", "id=%s url=%s title=%s symptom=%s text=%s status=%s", row->id,
        url_of_row(page->site, row) + 1, row->title, tree_text(row->document->front->root, "symptom"),
        opening_prose(row), row_status_name(row->status));
    describe(page, NULL, "notice=%s notice_rank=%zu ports=%s found=%s found_rank=%d", notice_of(row),
        ranked->notice, join(row->ports, "|"), row->ports.count ? found_labels[ranked->found] : "",
        (int)ranked->found);
    describe_figures(page, row, ranked->effect);
    EACH (port, row->ports)
        describe(page, found_in(row, *port) == ranked->found ? "lines.named" : "lines.others",
            "name=%s url=%s", *port, url_of_port(page->site, *port) + 1);
}

const char *const status_meanings[] = {
    [ROW_FILED] = "Known or suspected, and not settled. The core has no change for it.",
    [ROW_ACTIVE] = "The shipped core departs from retail here, for the reason given.",
    [ROW_STANDING] = "A departure that every build needs. It stands in the chapter, under its id.",
    [ROW_WITHHELD] = "In the shipped core. The fix is known, and held back by a named blocker.",
    [ROW_RETIRED] = "Mended in this core. The change is kept as a mutant that its pin must go on catching.",
    [ROW_FOREIGN] = "Another port's departure, never ours. The change is kept as a mutant.",
};

static void describe_table(Page *page, Ranking ranking)
{
    describe(page, NULL, "notice_basis=%s", site_setting(page->site, "notice_basis", ""));
    EACH (word, site_setting_keys(page->site, "notice"))
        describe(page, "notices", "word=%s meaning=%s", *word, notice_meaning(page->site, *word));
    EACH (ranked, ranking)
        describe_line(page, ranked);
}

static void describe_register(Page *page)
{
    describe_table(page, rank_rows(page->site, NULL));
    for (RowStatus status = ROW_FILED; status <= ROW_FOREIGN; status++)
        describe(page, "statuses", "name=%s meaning=%s", row_status_name(status), status_meanings[status]);
}

static void describe_port(Page *page)
{
    const char *port = page->subject;
    const Ranking ranking = rank_rows(page->site, port);
    size_t running = 0, idle = 0, visible = 0;
    EACH (ranked, ranking) {
        running += ranked->found <= FOUND_SOMETIMES;
        idle += ranked->found == FOUND_IDLE;
        visible += ranked->effect && ranked->effect->steps > 0;
    }
    describe_table(page, ranking);
    describe(page, "port", "name=%s rows=%zu s=%s visible=%s running=%zu idle=%zu is_read=%s", port,
        ranking.count, plural(ranking.count), visible ? grouped(visible) : "", running, idle,
        running + idle > 0 ? "yes" : "");
}

const char *url_of_port(const Site *site, const char *port)
{
    return format("/register/port.%s.html", distinct_slug(port, site->ports));
}

void plan_register(Site *site, Part *part)
{
    part->pages.at[0]->describe = describe_register;
    site->ports = known_ports(site->project);
    EACH (row, site->project->rows) {
        const json_t *request = figure_of_row(site->project, &site->effects, row);
        map_put(&site->drawings, row->id, request ? figure_answer(site->project, request) : NULL);
        check_labels(site, row);
    }
    EACH (port, site->ports) {
        Page *page = add_page(site, part, url_of_port(site, *port), format("Where %s departs", *port));
        page->describe = describe_port;
        page->subject = *port;
    }
}
