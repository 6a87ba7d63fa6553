/* Generated from spec/compiler/site/87-site-chunks.nw; edit that file, not this one. */
#include "site/site.h"

#include <string.h>

void write_chunk_name(const Site *site, Page *page, const char *name)
{
    const Chunk *chunk = project_chunk(site->project, name);
    if (!chunk) {
        html(&page->body, "<span class=\"use\">⟨%s⟩</span>", name);
        return;
    }
    html(&page->body, "<a class=\"use\" data-use=\"%s\" href=\"%s\">⟨%s⟩</a>", name,
        url_of_block(site, chunk->blocks.at[0]), name);
    EACH (block, chunk->blocks) {
        if ((*block)->document != page->document)
            map_put(&page->borrowed, name, chunk);
    }
}

static bool is_c_chunk(const Site *site, const Chunk *chunk)
{
    while (chunk && !chunk->is_root && chunk->uses.count > 0)
        chunk = project_chunk(site->project, chunk->uses.at[0]->block->name);
    const char *kind = chunk ? strrchr(chunk->name, '.') : ".c";
    return kind && strings_contain(STRINGS(".c", ".h", ".cs", ".cpp", ".inc"), kind);
}

static void write_lines(Site *site, Page *page, const Block *block, CodeStyle style)
{
    style.is_c = is_c_chunk(site, project_chunk(site->project, block->name));
    EACH (line, block->lines) {
        if (line != block->lines.at || !is_blank(line->text) || style.is_copy)
            write_code_line(site, page, line, &style, "");
    }
}

void write_borrowed_chunks(Site *site, Page *page)
{
    for (size_t i = 0; i < page->borrowed.entries.count; i++) {
        const Chunk *chunk = page->borrowed.entries.at[i].value;
        html(&page->body, "<template><div data-chunk=\"%s\">\n", chunk->name);
        EACH (block, chunk->blocks) {
            write_lines(site, page, *block, (CodeStyle){.is_copy = true});
        }
        html(&page->body, "</div></template>\n");
    }
}

static void write_chunk_links(const Site *site, Page *page, const Chunk *chunk, size_t piece)
{
    Buffer *out = &page->body;
    html(out, "<span class=\"chunk-links\">");
    const Block *last_user = NULL;
    EACH (use, chunk->uses) {
        if ((*use)->block != last_user)
            html(out, "<span>%s <a href=\"%s\">%s</a></span> ", last_user ? "and" : "used in",
                url_of_block(site, (*use)->block), (*use)->block->name);
        last_user = (*use)->block;
    }
    if (piece > 0)
        html(out, "<a href=\"%s\">↑ earlier part</a> ",
            url_of_block(site, chunk->blocks.at[piece - 1]));
    if (piece + 1 < chunk->blocks.count)
        html(out, "<a href=\"%s\">↓ continued</a>", url_of_block(site, chunk->blocks.at[piece + 1]));
    html(out, "</span>");
}

void write_chunk(Site *site, Page *page, const Block *block)
{
    const Chunk *chunk = project_chunk(site->project, block->name);
    const char *id = page->spots[block->line].block;
    if (!chunk) {
        html(&page->body, "<div id=\"%s\"></div>", id);
        for (size_t i = 0; page->row && i < page->row->changes.count; i++) {
            if (page->row->changes.at[i].quotes == block)
                write_change(site, page, &page->row->changes.at[i]);
        }
        return;
    }
    size_t piece = 0;
    while (chunk->blocks.at[piece] != block && piece + 1 < chunk->blocks.count)
        piece++;
    html(&page->body,
        "<figure class=\"chunk\" id=\"%s\"><figcaption><a class=\"chunk-name\" href=\"#%s\">⟨%s⟩ "
        "<b>%s≡</b></a> ",
        id, id, block->name, piece > 0 ? "+" : "");
    write_chunk_links(site, page, chunk, piece);
    html(&page->body, "</figcaption>\n<div class=\"code\" data-chunk=\"%s\">\n", block->name);
    write_lines(site, page, block, (CodeStyle){0});
    html(&page->body, "</div>");
    const Facts guards = facts_under(&site->guards_by_tie, format("chunks %s", block->name));
    if (guards.count > 0) {
        html(&page->body, "<div class=\"touches\">Guarded by ");
        write_evidence_tags(site, page, "guard", guards, true);
        html(&page->body, "</div>");
    }
    html(&page->body, "</figure>\n");
}
