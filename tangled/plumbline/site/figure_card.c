/* Generated from spec/compiler/site/52-figure-card.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/html.h"

static void write_steps(Page *page, const json_t *request, const json_t *answer)
{
    const unsigned first = tree_number(answer, "first");
    const bool rewinds = first + 1 == tree_count(answer, "steps") && !json_object_get(request, "step");
    Map positions = {0};
    html(page, "<template data-first=\"%u\">", rewinds ? 0 : first);
    TREE_EACH (step, json_object_get(answer, "steps")) {
        html(page, "<p data-taken=\"");
        TREE_EACH (taken, json_object_get(step, "taken")) {
            const char *id = json_string_value(json_array_get(taken, 0));
            const Branch *branch = id ? model_branch(page->site->model, id) : NULL;
            if (!branch || branch->grade == GRADE_HOST)
                continue;
            map_add(&positions, id, format("%zu", positions.entries.count));
            html(page, "%s:%d:%d ", (const char *)map_get(&positions, id),
                (int)json_integer_value(json_array_get(taken, 1)),
                (int)json_integer_value(json_array_get(taken, 2)));
        }
        html(page, "\">%s</p>\n", tree_text(step, "state"));
    }
    EACH (entry, positions.entries) {
        const Branch *branch = model_branch(page->site->model, entry->key);
        const Symbol *symbol = branch->citations.count ? branch->citations.at[0]->symbol : NULL;
        html(page, "<a href=\"%s\" data-within=\"%s%s%s\">%s</a>",
            page->site->branch_urls[branch->number], branch->function->name, symbol ? " · " : "",
            symbol ? symbol->name : "", branch_label(branch));
    }
    html(page, "</template>");
}

static void offer_to_play(Page *page, const json_t *request)
{
    const char *url = site_setting(page->site, "play", NULL), *scene = tree_text(request, "scene");
    const json_t *runs = json_object_get(request, "run");
    const char *run = json_string_value(json_is_array(runs) ? json_array_get(runs, 0) : runs);
    if (!url || !scene)
        return;
    scene = kept(g_uri_escape_string(scene, "/", false));
    run = kept(g_uri_escape_string(run ? run : "0", NULL, false));
    url = format("/%s?scene=%s&run=%s", url, scene, run);
    html(page, " <a class=\"play\" href=\"%s\">Play this scene</a>",
        page->row ? format("%s&row=%s", url, page->row->id) : url);
}

void write_figure(Page *page, const json_t *request, const json_t *answer, const char *id)
{
    answer = answer ? answer : figure_answer(page->site->project, request);
    html(page, "<figure class=\"figure\" id=\"%s\"><div class=\"panels\">", id);
    if (answer)
        add_markup(page, join(tree_texts(json_object_get(answer, "pictures"), NULL), "\n"));
    else
        html(page, "This figure has not been drawn yet: run <code>make site</code>.");
    html(page, "</div>\n");
    if (tree_count(answer, "steps") > 0)
        write_steps(page, request, answer);
    html(page, "<figcaption>{%s}", tree_text(request, "caption"));
    offer_to_play(page, request);
    html(page, "</figcaption></figure>\n");
}
