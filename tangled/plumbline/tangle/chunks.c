/* Generated from spec/compiler/tangle/22-chunks.nw; edit that file, not this one. */
#include "tangle/noweb.h"
#include "tangle/project.h"

/* noweb silently cuts a name off after this many bytes. */
#define NAME_LIMIT 254

const char *suggest_chunk(const Project *project, const char *name)
{
    Strings names = {0};
    if (error_count() < 50)
        EACH (chunk, project->chunks)
            if (!equal((*chunk)->name, name))
                PUSH(names, (*chunk)->name);
    return did_you_mean(name, names);
}

static void add_definition(Project *project, const Block *block)
{
    Chunk *chunk = MAP_AT(&project->chunks_by_name, block->name, Chunk);
    if (!chunk->name) {
        *chunk = (Chunk){.name = block->name, .index = project->chunks.count};
        chunk->is_root = starts_with(block->name, "tangled/") || starts_with(block->name, "tests/");
        PUSH(project->chunks, chunk);
    }
    if (strlen(trim(block->document->lines.at[block->line - 1].text)) > NAME_LIMIT + strlen("<<>>="))
        report_error(block_place(block), "limit", "a name may have at most %d bytes", NAME_LIMIT);
    PUSH(chunk->blocks, block);
    EACH (line, block->lines)
        PUSH(chunk->lines, line);
}

static void report_undefined(const Project *project, const Line *line, const char *name)
{
    Place place = line_place(line);
    const char *use = strstr(line->text, format("<<%s", name)), *hint = suggest_chunk(project, name);
    place.column = use ? (int)(use - line->text) + 1 : place.column;
    if (!*hint && !equal(trim(line->text), format("<<%s>>", name)))
        hint = "; if this is a shift or part of a string, write '@<<' for '<<'";
    report_error(place, "undefined-chunk", "chunk '%s' is not defined%s", name, hint);
}

static void resolve_uses(const Project *project, Line *line)
{
    size_t undefined = 0;
    EACH (piece, line->pieces) {
        if (!piece->is_use)
            continue;
        Chunk *chunk = map_get(&project->chunks_by_name, piece->text);
        piece->chunk = chunk;
        if (!line->block->name || is_quotation(line->block))
            continue;
        if (piece - line->pieces.at < 2 && is_failed_definition(line->text, line_place(line)))
            piece->chunk = NULL;
        else if (!chunk && ++undefined <= 5)
            report_undefined(project, line, piece->text);
        if (chunk && (!chunk->uses.count || LAST(chunk->uses) != line))
            PUSH(chunk->uses, line);
    }
}

static bool extends(const Block *block)
{
    return strings_contain(yaml_list(block->document->front, "extends"), block->name);
}

static void check_home(const Chunk *chunk)
{
    if (chunk->blocks.at[0]->document == LAST(chunk->blocks)->document)
        return;
    const Block *home = NULL, *previous = NULL;
    EACH (block, chunk->blocks) {
        bool claims = (!previous || previous->document != (*block)->document) && !extends(*block);
        previous = *block;
        if (claims && home) {
            report_error(block_place(*block), "shared-chunk",
                "chunk '%s' is accidentally shared with %s; rename one, or list it under "
                "'extends' in the front matter",
                chunk->name, home->document->path);
            report_note(block_place(home), "it is first defined here");
        }
        home = claims && !home ? *block : home;
    }
}

/* Whether a path has only ordinary names between its slashes. */
static bool is_plain_path(const char *path)
{
    EACH (part, split(path, '/'))
        if (!**part || equal(*part, ".") || equal(*part, "..") || equal(*part, ".git") ||
            !equal(*part, trim(*part)))
            return false;
    return !strchr(path, '\\') && equal(path, printable(path));
}

static void check_purpose(const Project *project, const Chunk *chunk)
{
    const char *name = chunk->name;
    Place place = block_place(chunk->blocks.at[0]);
    bool idle = !chunk->is_root && !chunk->uses.count;
    if (chunk->is_root ? !is_plain_path(name) : idle && strpbrk(name, "/\\.") && !strchr(name, ' '))
        report_error(place, "root-path",
            "'%s' is not a plain path under tangled/ or tests/, where roots must stay", name);
    else if (idle)
        report_error(place, "unused-chunk", "chunk '%s' is never used%s", name,
            suggest_chunk(project, name));
}

void chunks_link(Project *project)
{
    EACH (document, project->documents)
        EACH (block, document->blocks)
            if (block->name && !is_change(block))
                add_definition(project, block);
    EACH (document, project->documents)
        EACH (block, document->blocks)
            EACH (line, block->lines)
                resolve_uses(project, line);
    EACH (chunk, project->chunks) {
        check_home(*chunk);
        check_purpose(project, *chunk);
    }
}
