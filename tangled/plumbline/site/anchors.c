/* Generated from spec/compiler/site/18-anchors.nw; edit that file, not this one. */
#include "site/anchors.h"

/* Null if there is no such line. */
static Spot *spot_at(const Site *site, Place place)
{
    const Page *page = page_of(site, place.file);
    const bool exists = page && place.line >= 1 && (size_t)place.line <= page->document->lines.count;
    return exists ? &page->spots[place.line] : NULL;
}

const char *url_of_place(const Site *site, Place place)
{
    const Page *page = page_of(site, place.file);
    const Spot *spot = spot_at(site, place);
    if (!spot || (!spot->block && spot->ids.count == 0))
        return page ? page->url : "/index.html";
    return format("%s#%s", page->url, spot->ids.count > 0 ? spot->ids.at[0] : spot->block);
}

const char *url_of_chunk(const Site *site, const Chunk *chunk)
{
    return url_of_place(site, block_place(chunk->blocks.at[0]));
}

const char *url_of_row(const Site *site, const Row *row)
{
    return page_of(site, row->document->path)->url;
}

const char *stem_of(const Page *page)
{
    return copy_text(page->url + 1, strlen(page->url) - strlen("/.html"));
}

static void anchor_document(Page *page)
{
    const Document *document = page->document;
    page->spots = NEW_ARRAY(Spot, document->lines.count + 1);
    EACH (line, document->lines)
        page->spots[line->number].page = page;
    EACH (block, document->blocks) {
        if (!block->name)
            continue;
        const char *id = take_anchor(page, format("chunk.%s", slug(block->name)));
        page->spots[block->line].block = id;
        EACH (line, block->lines) {
            page->spots[line->number].block = id;
            if (!is_change(block))
                anchor_definition(page, line);
        }
    }
    EACH (fence, document->fences) {
        if (!regex_matches(fence->kind, "^(aside|claim|bytes|guard|figure|summary|names|unmatched)$"))
            continue;
        const char *id = take_anchor(page,
            format("%s%s%s", fence->kind, *fence->info ? "-" : ".block", fence->info));
        page->spots[fence->line].fence = fence;
        page->has_summary |= equal(fence->kind, "summary");
        for (int line = fence->line; line <= MIN(fence->last_line, (int)document->lines.count); line++)
            page->spots[line].block = id;
    }
}

static void hang_citations(const Site *site, Citations citations, const Spot *shown)
{
    EACH (citation, citations) {
        Spot *spot = spot_at(site, (*citation)->place);
        if (!spot || spot == shown)
            continue;
        PUSH(spot->citations, *citation);
        PUSH(spot->ids, take_anchor(spot->page, format("cite.%s", slug((*citation)->text))));
    }
}

/* Returns the branch's address. */
static const char *hang_branch(Site *site, Branch *branch)
{
    const Citations citations = branch->citations;
    Spot *spot = spot_at(site, citations.count ? citations.at[0]->place : branch->place);
    if (!spot)
        return url_of_place(site, branch->place);
    PUSH(spot->branches, branch);
    for (int outcome = 1; site->coverage && outcome >= (branch->outcomes < 2); outcome--) {
        const CoveringTests tests = coverage_tests(site->coverage, branch, outcome);
        site->tests[branch->number][outcome] = tests;
        site->outcomes.all++;
        site->outcomes.taken += tests.count > 0;
        spot->page->outcomes.all++;
        spot->page->outcomes.taken += tests.count > 0;
    }
    const char *id = take_anchor(spot->page, replace_all(branch->id, "#", "-"));
    hang_citations(site, citations, spot);
    return format("%s#%s", spot->page->url, id);
}

static void hang_definition(Site *site, const Definition *definition)
{
    Spot *spot = spot_at(site, definition->place);
    const char *name = definition->name;
    if (spot && !map_get(&site->names, name) && definition->kind != DEFINES_FUNCTION) {
        const char *known = spot->page->part ? map_get(&spot->page->part->names, name) : NULL;
        map_put(&site->names, name, known ? known : define_name(spot, name, false));
    }
}

static void hang_function(Site *site, const Function *function)
{
    Spot *spot = spot_at(site, function->place);
    if (spot) {
        spot->function = function;
        map_put(&site->names, function->name, define_name(spot, function->name, false));
    }
    hang_citations(site, function->citations, NULL);
}

static void hang_row(const Site *site, const Row *row)
{
    EACH (change, row->changes) {
        if (!change->chunk || change->count == 0)
            continue;
        Spot *spot = spot_at(site, line_place(change->chunk->lines.at[change->first]));
        if (spot)
            PUSH_NEW(spot->rows, row);
    }
}

void plan_anchors(Site *site)
{
    const Model *model = site->model;
    EACH (page, site->pages)
        if ((*page)->document)
            anchor_document(*page);
    follow_includes(site);
    EACH (definition, model->definitions)
        hang_definition(site, definition);
    EACH (function, model->functions)
        hang_function(site, *function);
    site->branch_urls = NEW_ARRAY(const char *, model->branches.count);
    site->tests = allocate_array(model->branches.count, sizeof *site->tests);
    EACH (branch, model->branches)
        site->branch_urls[(*branch)->number] = hang_branch(site, *branch);
    EACH (row, site->project->rows)
        hang_row(site, row);
}
