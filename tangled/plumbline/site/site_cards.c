/* Generated from spec/compiler/site/88-site-cards.nw; edit that file, not this one. */
#include "site/figures.h"
#include "site/site.h"

#include <string.h>

/* Opens a card whose colour is that of its class, and leaves its header open. */
static void open_card(Page *page, const char *class, const char *label, const json_t *fact)
{
    html(&page->body,
        "<aside class=\"card %s\" id=\"%s\"><header><span class=\"tag %s\">%s</span><a "
        "href=\"#%s\">%s</a>",
        class, member_text(fact, "anchor"), class, label, member_text(fact, "anchor"),
        member_text(fact, "id"));
}

/* One entry of a card's list of facts, unless there is nothing to say. */
static void write_fact(const Site *site, Page *page, const char *label, const char *text)
{
    if (!*text)
        return;
    html(&page->body, "<dt>%s</dt><dd>", label);
    write_linked_text(site, page, text);
    html(&page->body, "</dd>");
}

/* Names of one kind: "claim", "bytes", "chunk", or "" for any name that links by itself. */
static void write_names(const Site *site, Page *page, const char *label, const char *kind,
    Strings names)
{
    EACH (name, names) {
        const json_t *fact = map_get(&site->evidence, format("%s-%s", kind, *name));
        html(&page->body, name == names.at ? "<dt>%s</dt><dd>" : "%s, ",
            name == names.at ? label : "");
        if (fact)
            html(&page->body, "<a href=\"%s\">%s</a>", url_of_fact(site, fact), *name);
        else if (equal(kind, "chunk"))
            write_chunk_name(site, page, *name);
        else
            write_name(site, page, *name);
    }
    buffer_add(&page->body, names.count > 0 ? "</dd>" : "");
}

const char *class_of_standing(const char *standing)
{
    if (equal(standing, "INFERENCE"))
        return "inference";
    return equal(standing, "FACT") ? "fact" : "refuted";
}

static void write_claim(const Site *site, Page *page, const json_t *claim)
{
    const char *standing = member_text(claim, "standing");
    open_card(page, class_of_standing(standing), standing, claim);
    html(&page->body, "</header><p class=\"statement\">");
    write_linked_text(site, page, member_text(claim, "statement"));
    html(&page->body, "</p><dl class=\"facts\">");
    EACH_MEMBER (reference, claim, "retail") {
        html(&page->body, "<dt>%s</dt><dd>", reference_at == 0 ? "Retail" : "");
        write_reference(site, page, member_text(reference, "text"));
        html(&page->body, "</dd>");
    }
    write_names(site, page, "Bytes", "bytes", member_texts(claim, "pins"));
    write_names(site, page, "Tested by", "", member_texts(claim, "tests"));
    write_names(site, page, "Rests on", "claim", member_texts(claim, "rests_on"));
    write_names(site, page, "Refuted by", "claim", member_texts(claim, "refuted_by"));
    write_fact(site, page, "To settle it", member_text(claim, "settle"));
    EACH_MEMBER (source, claim, "sources") {
        const char *remark = member_text(source, "remark");
        write_fact(site, page, tree_flag(source, "agrees") ? "Agrees" : "Disagrees",
            format("%s%s%s", member_text(source, "source"), *remark ? ": " : "", remark));
    }
    Map shown = {0};
    EACH_MEMBER (dependent, claim, "dependents") {
        const Page *home = map_get(&site->pages_by_path, member_text(dependent, "file"));
        if (!home || home == page || map_get(&shown, home->url))
            continue;
        buffer_add(&page->body, shown.entries.count == 0 ? "<dt>Relied on by</dt><dd>" : ", ");
        html(&page->body, "<a href=\"%s\">%s</a>", home->url, home->row ? home->label : home->title);
        map_put(&shown, home->url, home);
    }
    buffer_add(&page->body, shown.entries.count > 0 ? "</dd>" : "");
    html(&page->body, "</dl></aside>\n");
}

static void write_pin(const Site *site, Page *page, const json_t *pin)
{
    open_card(page, "bytes", "BYTES", pin);
    write_reference(site, page,
        trim(format("%s @%s", member_text(pin, "function"), member_text(pin, "address"))));
    html(&page->body, "</header><div class=\"scroll\" tabindex=\"0\"><table class=\"listing\">");
    EACH_MEMBER (instruction, pin, "listing") {
        html(&page->body, "<tr><td>%s</td><td>%s</td><td>%s</td></tr>",
            member_text(instruction, "address"),
            member_text(instruction, "bytes"), member_text(instruction, "text"));
    }
    if (!equal(member_text(pin, "kind"), "code")) {
        const json_t *value = json_object_get(pin, "value");
        html(&page->body, "<tr><td>%s</td><td>%s</td><td>%s %s</td></tr>", member_text(pin, "address"),
            member_text(pin, "bytes"),
            member_text(pin, "kind"), json_is_string(value) ? json_string_value(value) : format("%.17g", json_number_value(value)));
    }
    html(&page->body, "</table></div><dl class=\"facts\">");
    EACH_MEMBER (jump, pin, "jumps") {
        write_fact(site, page, member_text(jump, "jump"), member_text(jump, "explanation"));
    }
    write_fact(site, page, "Cut short", member_text(pin, "cut"));
    write_fact(site, page, "Quoted by", member_text(pin, "source"));
    html(&page->body, "</dl></aside>\n");
}

static void write_guard(const Site *site, Page *page, const json_t *guard)
{
    const bool enforced = tree_flag(guard, "enforced");
    open_card(page, "guard", "NEVER", guard);
    html(&page->body, "</header><p class=\"statement\">");
    write_linked_text(site, page, member_text(guard, "never"));
    html(&page->body, "</p><dl class=\"facts\">");
    write_fact(site, page, "Why", member_text(guard, "why"));
    write_names(site, page, "Chunks", "chunk", member_texts(guard, "chunks"));
    write_names(site, page, "Functions", "", member_texts(guard, "functions"));
    write_names(site, page, "Rows", "", member_texts(guard, "rows"));
    write_names(site, page, "Rule", "", member_texts(guard, "rules"));
    write_fact(site, page, "Kept by",
        enforced ? "the build, which fails if the rule is broken" : "review");
    html(&page->body, "</dl></aside>\n");
}

static bool write_asides(const Site *site, Page *page, const Fence *fence)
{
    Facts asides = {0};
    EACH_MEMBER (aside, site->index, "asides") {
        const int line = member_int(aside, "line");
        if (line >= fence->line && line <= fence->last_line &&
            equal(member_text(aside, "file"), page->document->path))
            PUSH(asides, aside);
    }
    if (asides.count == 0)
        return false;
    html(&page->body,
        "<aside class=\"card\" id=\"%s\"><details%s><summary>Set aside: %zu piece%s of retail, "
        "with the reason</summary><ul>",
        page->spots[fence->line].block, asides.count <= 4 ? " open" : "", asides.count,
        plural(asides.count));
    EACH (aside, asides) {
        Buffer reference = {0};
        buffer_printf(&reference, "%s @%s", member_text(*aside, "name"), member_text(*aside, "address"));
        EACH_MEMBER (line, *aside, "lines") {
            buffer_printf(&reference, " L%d", (int)json_integer_value(line));
        }
        html(&page->body, "<li>");
        write_reference(site, page, buffer_text(&reference));
        html(&page->body, "<br>");
        write_linked_text(site, page, member_text(*aside, "reason"));
        html(&page->body, "</li>");
    }
    html(&page->body, "</ul></details></aside>\n");
    return true;
}

void write_card(Site *site, Page *page, const Fence *fence)
{
    const char *id = page->spots[fence->line].block;
    const json_t *fact = map_get(&site->evidence, id);
    if (equal(fence->kind, "summary"))
        write_summary(site, page);
    else if (equal(fence->kind, "figure"))
        write_figure(site, page, figure_request(fence), id);
    else if (fact && equal(fence->kind, "claim"))
        write_claim(site, page, fact);
    else if (fact && equal(fence->kind, "bytes"))
        write_pin(site, page, fact);
    else if (fact)
        write_guard(site, page, fact);
    else if (!equal(fence->kind, "aside") || !write_asides(site, page, fence))
        html(&page->body, "<pre id=\"%s\">%s</pre>\n", id, fence->text);
}
