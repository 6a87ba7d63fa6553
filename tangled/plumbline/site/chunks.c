/* Generated from spec/compiler/site/42-chunks.nw; edit that file, not this one. */
#include "site/html.h"

static bool is_c_chunk(const Site *site, const Chunk *chunk)
{
    while (chunk && !chunk->is_root && chunk->uses.count > 0)
        chunk = project_chunk(site->project, chunk->uses.at[0]->block->name);
    return !chunk || regex_matches(chunk->name, "\\.(c|h|cs|cpp|inc)$");
}

static void write_lines(Page *page, const Block *block, CodeStyle style)
{
    style.is_c = is_c_chunk(page->site, project_chunk(page->site->project, block->name));
    EACH (line, block->lines)
        if (line != block->lines.at || !is_blank(line->text) || style.is_copy)
            write_code_line(page, line, &style, "");
}

void write_borrowed_chunks(Page *page)
{
    for (size_t i = 0; i < page->borrowed.entries.count; i++) {
        const Chunk *chunk = page->borrowed.entries.at[i].value;
        html(page, "<template><div data-chunk=\"%s\">\n", chunk->name);
        EACH (block, chunk->blocks)
            write_lines(page, *block, (CodeStyle){.is_copy = true});
        html(page, "</div></template>\n");
    }
}

static void write_chunk_links(Page *page, const Chunk *chunk, size_t piece)
{
    const Site *site = page->site;
    const Block *last_user = NULL, *const *here = &chunk->blocks.at[piece];
    html(page, "<span class=\"chunk-links\">");
    EACH (use, chunk->uses) {
        if ((*use)->block != last_user)
            html(page, "<span>%s <a href=\"%s\">%s</a></span> ", last_user ? "and" : "used in",
                url_of_place(site, block_place((*use)->block)), (*use)->block->name);
        last_user = (*use)->block;
    }
    if (piece > 0)
        html(page, "<a href=\"%s\">↑ earlier part</a> ", url_of_place(site, block_place(here[-1])));
    if (piece + 1 < chunk->blocks.count)
        html(page, "<a href=\"%s\">↓ continued</a>", url_of_place(site, block_place(here[1])));
    html(page, "</span>");
}

void write_chunk(Page *page, const Block *block)
{
    const Chunk *chunk = project_chunk(page->site->project, block->name);
    const char *id = page->spots[block->line].block;
    if (!chunk) {
        html(page, "<div id=\"%s\"></div>", id);
        for (size_t i = 0; page->row && i < page->row->changes.count; i++)
            if (page->row->changes.at[i].quotes == block)
                write_change(page, &page->row->changes.at[i]);
        return;
    }
    size_t piece = 0;
    while (chunk->blocks.at[piece] != block && piece + 1 < chunk->blocks.count)
        piece++;
    html(page, "<figure class=\"chunk\" id=\"%s\"><figcaption>", id);
    html(page, "<a class=\"chunk-name\" href=\"#%s\">⟨%s⟩ <b>%s≡</b></a> ", id, block->name, piece ? "+" : "");
    write_chunk_links(page, chunk, piece);
    html(page, "</figcaption>\n<div class=\"code\" data-chunk=\"%s\">\n", block->name);
    write_lines(page, block, (CodeStyle){0});
    html(page, "</div>");
    const Guards guards = model_guards_of_chunk(page->site->model, block->name);
    add_markup(page, guards.count ? "<div class=\"touches\">Guarded by " : "");
    write_guard_tags(page, guards, true);
    add_markup(page, guards.count ? "</div></figure>\n" : "</figure>\n");
}
