/* Generated from spec/compiler/site/95-figures.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/site.h"

/* The position of a branch's link, which is added if it is new; null for an unknown branch. */
static const char *link_to_branch(const Site *site, const char *id, Map *positions, Buffer *links)
{
    const json_t *branch = id ? map_get(&site->branches, id) : NULL;
    if (!branch || equal(member_text(branch, "grade"), "host"))
        return NULL;
    if (!map_get(positions, id)) {
        const char *retail =
            member_text(json_array_get(json_object_get(branch, "citations"), 0), "retail");
        map_put(positions, id, format("%zu", positions->entries.count));
        html(links, "<a href=\"%s\" data-within=\"%s%s%s\">%s</a>", url_of_branch(site, branch),
            member_text(branch, "function"), *retail ? " · " : "", retail, label_of_branch(branch));
    }
    return map_get(positions, id);
}

static void write_steps(const Site *site, Page *page, const json_t *answer)
{
    Map positions = {0};
    Buffer links = {0};
    html(&page->body, "<template data-first=\"%d\">", member_int(answer, "first"));
    EACH_MEMBER (step, answer, "steps") {
        html(&page->body, "<p data-taken=\"");
        EACH_MEMBER (taken, step, "taken") {
            const char *position =
                link_to_branch(site, json_string_value(json_array_get(taken, 0)), &positions, &links);
            if (position)
                html(&page->body, "%s:%d:%d ", position, (int)json_integer_value(json_array_get(taken, 1)),
                    (int)json_integer_value(json_array_get(taken, 2)));
        }
        html(&page->body, "\">%s</p>\n", member_text(step, "state"));
    }
    buffer_printf(&page->body, "%s</template>", buffer_text(&links));
}

void write_figure(Site *site, Page *page, const json_t *request, const char *id)
{
    const json_t *answer = figure_answer(site->project, request);
    const Strings pictures = member_texts(answer, "pictures");
    html(&page->body, "<figure class=\"figure\" id=\"%s\"><div class=\"panels\">", id);
    buffer_add(&page->body,
        answer ? join(pictures,
                     "\n")
               : "This figure has not been drawn yet: run <code>make site</code>.");
    html(&page->body, "</div>\n");
    if (tree_count(answer, "steps") > 0)
        write_steps(site, page, answer);
    html(&page->body, "<figcaption>");
    write_linked_text(site, page, member_text(request, "caption"));
    html(&page->body, "</figcaption></figure>\n");
}
