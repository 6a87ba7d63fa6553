/* Generated from spec/compiler/site/83-site-anchors.nw; edit that file, not this one. */
#include "site/site.h"

#include <string.h>

/* An id that the page does not have yet: the one wanted, with a number after it if need be. */
const char *take_anchor(Page *page, const char *wanted)
{
    const char *id = wanted;
    for (int n = 2; map_get(&page->anchors, id); n++)
        id = format("%s-%d", wanted, n);
    map_put(&page->anchors, id, id);
    return id;
}

/* The spot of a line, and its page. Null if there is no such line. */
static Spot *spot_at(const Site *site, const char *file, int line, Page **page)
{
    *page = map_get(&site->pages_by_path, file);
    if (!*page || line < 1 || (size_t)line > (*page)->document->lines.count)
        return NULL;
    return &(*page)->spots[line];
}

static Spot *spot_of(const Site *site, const json_t *fact, Page **page)
{
    return spot_at(site, member_text(fact, "file"), member_int(fact, "line"), page);
}

const char *url_of_line(const Site *site, const char *file, int line)
{
    Page *page = NULL;
    const Spot *spot = spot_at(site, file, line, &page);
    if (!spot || (!spot->block && spot->ids.count == 0))
        return page ? page->url : "/index.html";
    return format("%s#%s", page->url, spot->ids.count > 0 ? spot->ids.at[0] : spot->block);
}

const char *url_of_fact(const Site *site, const json_t *fact)
{
    return url_of_line(site, member_text(fact, "file"), member_int(fact, "line"));
}

const char *url_of_block(const Site *site, const Block *block)
{
    return url_of_line(site, block->document->path, block->line);
}

const char *url_of_branch(const Site *site, const json_t *branch)
{
    const char *url = map_get(&site->branch_urls, member_text(branch, "id"));
    return url ? url : url_of_fact(site, branch);
}

const char *label_of_branch(const json_t *branch)
{
    const char *kind = member_text(branch, "kind"), *condition = member_text(branch, "condition");
    if (equal(kind, "ternary"))
        return format("%s ?", condition);
    if (equal(kind, "case"))
        return format("case %s", condition);
    return format("%s (%s)", equal(kind, "loop") ? "while" : kind, *condition ? condition : "true");
}

/* Where a name is defined, or null. */
const char *url_of_name(const Site *site, const Page *page, const char *name)
{
    const char *url = map_get(&page->names, name);
    if (!url && page->part)
        url = map_get(&page->part->names, name);
    if (!url && !(page->part && page->part->apart))
        url = map_get(&site->names, name);
    return url;
}

/* Anchors a name at a spot, and returns its URL. A name is shared with the part unless it is local. */
static const char *define(Page *page, Spot *spot, const char *name, bool is_local)
{
    const char *id = format("c.%s", html_slug(name));
    if (!strings_contain(spot->ids, id))
        PUSH(spot->ids, id = take_anchor(page, id));
    const char *url = format("%s#%s", page->url, id);
    spot->defines = name;
    map_put(&page->names, name, url);
    if (!is_local && page->part && !map_get(&page->part->names, name))
        map_put(&page->part->names, name, url);
    return url;
}

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const char *name_starting(const char *text)
{
    const size_t size = strspn(text, NAME_LETTERS);
    return size > 0 ? copy_text(text, size) : NULL;
}

/* The test, macro, type or function that a line defines, or null. */
static const char *name_defined(const Line *line)
{
    const char *text = line->text;
    if (starts_with(text, "START_TEST(") || starts_with(text, "#define "))
        return name_starting(strpbrk(text, "( ") + 1);
    if (starts_with(text, "} ") && ends_with(text, ";") && !strchr(text, '('))
        return name_starting(text + 2);
    if (starts_with(text, "struct ") && ends_with(text, " {") && !strchr(text, '='))
        return name_starting(text + strlen("struct "));
    const char *start = strchr(text, '(');
    const Line *next = line + 1;
    const Line *end = line->block->lines.at + line->block->lines.count;
    while (next < end && next->text[0] == ' ')
        next++;
    if (!start || strspn(text, NAME_LETTERS) == 0 || next == end || !equal(next->text, "{"))
        return NULL;
    while (start > text && strchr(NAME_LETTERS, start[-1]))
        start--;
    return name_starting(start);
}

static void anchor_block(Site *site, Page *page, const Block *block)
{
    const char *id = take_anchor(page, format("chunk.%s", html_slug(block->name)));
    page->spots[block->line].block = id;
    EACH (line, block->lines) {
        Spot *spot = &page->spots[line->number];
        spot->block = id;
        const char *name = project_chunk(site->project, block->name) ? name_defined(line) : NULL;
        if (!name)
            continue;
        const bool is_test = starts_with(line->text, "START_TEST(");
        const char *url = define(page, spot, name, is_test || starts_with(line->text, "static "));
        if (is_test && !(page->part && page->part->apart) && !map_get(&site->names, name))
            map_put(&site->names, name, url);
    }
}

static void anchor_fence(Page *page, const Fence *fence)
{
    if (!strings_contain(STRINGS("aside", "claim", "bytes", "guard", "figure", "summary"),
            fence->kind))
        return;
    const char *id = take_anchor(page, *fence->info ? format("%s-%s", fence->kind, fence->info) : format("%s.block", fence->kind));
    page->spots[fence->line].fence = fence;
    for (int line = fence->line;
         line <= fence->last_line && (size_t)line <= page->document->lines.count; line++)
        page->spots[line].block = id;
}

static void anchor_document(Site *site, Page *page)
{
    EACH (block, page->document->blocks) {
        if (block->name)
            anchor_block(site, page, block);
    }
    EACH (fence, page->document->fences) {
        anchor_fence(page, fence);
    }
}

void file_fact(Map *map, const char *key, const json_t *fact)
{
    Facts *facts = map_get(map, key);
    if (!facts)
        map_put(map, key, facts = NEW(Facts));
    if (facts->count == 0 || LAST(*facts) != fact)
        PUSH(*facts, fact);
}

Facts facts_under(const Map *map, const char *key)
{
    const Facts *facts = map_get(map, key);
    return facts ? *facts : (Facts){0};
}

static void hang_citation(const Site *site, const json_t *citation, const Spot *shown)
{
    Page *page = NULL;
    Spot *spot = spot_of(site, citation, &page);
    if (!spot || spot == shown)
        return;
    PUSH(spot->citations, citation);
    PUSH(spot->ids, take_anchor(page, format("cite.%s", html_slug(member_text(citation, "text")))));
}

static void hang_branch(Site *site, const json_t *branch)
{
    const json_t *first = json_array_get(json_object_get(branch, "citations"), 0);
    const char *id = member_text(branch, "id");
    Page *page = NULL;
    Spot *spot = spot_of(site, member_int(first, "line") ? first : branch, &page);
    map_put(&site->branches, id, branch);
    if (!spot)
        return;
    PUSH(spot->branches, branch);
    map_put(&site->branch_urls, id,
        format("%s#%s", page->url, take_anchor(page, replace_all(id, "#", "-"))));
    EACH_MEMBER (citation, branch, "citations") {
        hang_citation(site, citation, spot);
    }
}

static void hang_function(Site *site, const json_t *function)
{
    Page *page = NULL;
    Spot *spot = spot_of(site, function, &page);
    if (spot) {
        spot->function = function;
        const char *name = member_text(function, "name");
        map_put(&site->names, name, define(page, spot, name, false));
    }
    map_put(&site->functions, member_text(function, "name"), function);
    EACH_MEMBER (call, function, "calls") {
        file_fact(&site->callers, member_text(call, "name"), function);
    }
    EACH_MEMBER (citation, function, "citations") {
        hang_citation(site, citation, NULL);
    }
}

static void hang_claim(Site *site, const json_t *claim)
{
    EACH_MEMBER (reference, claim, "retail") {
        EACH_MEMBER (line, reference, "lines") {
            file_fact(&site->claims_by_line, format("%d", (int)json_integer_value(line)), claim);
        }
        file_fact(&site->claims_by_line, member_text(reference, "address"), claim);
    }
}

static void hang_guard(Site *site, const json_t *guard)
{
    const Strings kinds = STRINGS("chunks", "functions", "rows");
    EACH (kind, kinds) {
        const Strings ties = member_texts(guard, *kind);
        EACH (tie, ties) {
            file_fact(&site->guards_by_tie, format("%s %s", *kind, *tie), guard);
        }
    }
}

static void hang_row(const Site *site, const Row *row)
{
    EACH (change, row->changes) {
        if (!change->chunk || change->count == 0)
            continue;
        const Line *line = change->chunk->lines.at[change->first];
        Page *page = NULL;
        Spot *spot = spot_at(site, line->block->document->path, line->number, &page);
        if (spot && (spot->rows.count == 0 || LAST(spot->rows) != row))
            PUSH(spot->rows, row);
    }
}

void plan_anchors(Site *site)
{
    EACH (page, site->pages) {
        if ((*page)->document)
            anchor_document(site, *page);
    }
    EACH_MEMBER (definition, site->index, "definitions") {
        Page *page = NULL;
        Spot *spot = spot_of(site, definition, &page);
        const char *name = member_text(definition, "name");
        if (spot && !map_get(&site->names, name) && !equal(member_text(definition, "kind"), "function")) {
            const char *known = page->part ? map_get(&page->part->names, name) : NULL;
            map_put(&site->names, name, known ? known : define(page, spot, name, false));
        }
    }
    EACH_MEMBER (function, site->index, "functions") {
        hang_function(site, function);
    }
    EACH_MEMBER (branch, site->index, "branches") {
        hang_branch(site, branch);
    }
    EACH (row, site->project->rows) {
        hang_row(site, row);
    }
    const Strings kinds = STRINGS("claims", "pins", "guards");
    EACH (kind, kinds) {
        EACH_MEMBER (fact, site->index, *kind) {
            map_put(&site->evidence, member_text(fact, "anchor"), fact);
            if (equal(*kind, "claims"))
                hang_claim(site, fact);
            else if (equal(*kind, "guards"))
                hang_guard(site, fact);
        }
    }
}
