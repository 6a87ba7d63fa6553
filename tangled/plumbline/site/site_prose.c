/* Generated from spec/compiler/site/84-site-prose.nw; edit that file, not this one. */
#include "site/site.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROSE_CACHE "build/cache/prose"

static const char *as_typed(const Line *line)
{
    if (!line->block->document->is_noweb)
        return line->text;
    const char *text = starts_with(line->text, "@@") ? line->text + 1 : line->text;
    const Strings escapes = STRINGS("<"
                                    "<",
        ">"
        ">",
        "[[", "]]");
    EACH (escape, escapes) {
        text = replace_all(text, format("@%s", *escape), *escape);
    }
    return text;
}

static void add_prose_line(Page *page, const Line *line, Buffer *out)
{
    bool in_span = false;
    EACH (piece, line->pieces) {
        if (in_span && piece->is_quoted) {
            buffer_printf(out, piece->is_use ? "[[<"
                                               "<%s>"
                                               ">]]"
                                             : "[[%s]]",
                piece->text);
        } else if (piece->is_use) {
            buffer_printf(out, "[](mention:%zu)", page->mentions.count);
            PUSH(page->mentions, piece->text);
        } else if (piece->is_quoted) {
            buffer_printf(out, "`` %s ``", piece->text);
        } else {
            buffer_add(out, piece->text);
            for (const char *at = strchr(piece->text, '`'); at; at = strchr(at + strspn(at, "`"), '`'))
                in_span = !in_span;
        }
    }
}

static const char *markdown_of(Page *page)
{
    const Document *document = page->document;
    Buffer out = {0};
    size_t marks = 0;
    const Fence *fence = document->fences.at;
    size_t fences_left = document->fences.count;
    EACH (block, document->blocks) {
        if (block->name) {
            buffer_printf(&out, "\n" BLOCK_MARK "%zu\n\n", marks++);
            continue;
        }
        EACH (line, block->lines) {
            for (; fences_left > 0 && fence->last_line < line->number; fences_left--)
                fence++;
            const Spot *spot = &page->spots[line->number];
            if (spot->fence)
                buffer_printf(&out, "\n%*s" BLOCK_MARK "%zu\n", (int)strspn(line->text, " "), "", marks++);
            else if (spot->block)
                continue;
            else if (fences_left > 0 && fence->line <= line->number)
                buffer_add(&out, as_typed(line));
            else
                add_prose_line(page, line, &out);
            buffer_add_char(&out, '\n');
        }
    }
    return buffer_text(&out);
}

/* Renders STEM.md to STEM.html for each stem, in the cache's folder. */
static bool run_pandoc(const Site *site, const char *folder, Strings stems)
{
    const Buffer *filter = map_get(&site->theme, "prose.lua");
    const size_t count = stems.count < job_count() ? stems.count : job_count();
    Process *processes = NEW_ARRAY(Process, count + 1);
    bool ready = write_text(path_join(folder, "prose.lua"), buffer_text(filter));
    for (size_t p = 0; p < count && ready; p++) {
        Buffer jobs = {0};
        for (size_t i = p; i < stems.count; i += count)
            buffer_printf(&jobs, "%s\n", stems.at[i]);
        const char *name = format("jobs%zu", p);
        ready = write_text(path_join(folder, name), buffer_text(&jobs));
        processes[p] = (Process){.folder = folder,
            .arguments = STRINGS("pandoc", "+RTS", "-A32m", "-RTS", "--from=commonmark",
                "--lua-filter=prose.lua", format("--metadata=jobs:%s", name))};
    }
    if (!ready || process_run_all(processes, count, NULL))
        return ready;
    size_t failed = 0;
    while (processes[failed].status == 0 && failed + 1 < count)
        failed++;
    report_failure(NOWHERE, "pandoc", "%s", process_outcome(&processes[failed]));
    return false;
}

static bool digest_renderer(const Site *site, Digest *digest)
{
    const char *pandoc = find_program("pandoc");
    struct stat status;
    if (!pandoc || stat(pandoc, &status) != 0) {
        report_failure(NOWHERE, "pandoc",
            "weaving needs Pandoc, which is not on the PATH; `make deps` installs it");
        return false;
    }
    digest_add_text(digest,
        format("%lld %lld", (long long)status.st_size, (long long)status.st_mtime));
    digest_add_text(digest, buffer_text(map_get(&site->theme, "prose.lua")));
    return true;
}

bool render_prose(Site *site)
{
    const char *folder = project_path(site->project, PROSE_CACHE);
    Digest renderer = {0};
    if (!digest_renderer(site, &renderer))
        return false;
    Strings stems = {0}, missing = {0};
    EACH (entry, site->pages_by_path.entries) {
        const char *markdown = markdown_of(entry->value);
        Digest digest = renderer;
        digest_add_text(&digest, markdown);
        const char *stem = digest_hex(digest);
        PUSH(stems, stem);
        if (file_exists(format("%s/%s.html", folder, stem)) || strings_contain(missing, stem))
            continue;
        if (!write_text(format("%s/%s.md", folder, stem), markdown))
            return false;
        PUSH(missing, stem);
    }
    if (missing.count > 0 && !run_pandoc(site, folder, missing))
        return false;
    Map kept = {0};
    for (size_t i = 0; i < stems.count; i++) {
        Page *page = site->pages_by_path.entries.at[i].value;
        const char *name = format("%s.html", stems.at[i]);
        Buffer prose = {0};
        if (!read_bytes(path_join(folder, name), TEXT_FILE_LIMIT, &prose)) {
            report_failure(in_file(page->document->path), "pandoc",
                "Pandoc gave no HTML for this document");
            return false;
        }
        page->prose = buffer_text(&prose);
        map_put(&kept, name, name);
    }
    const Strings cached = list_files(folder, "");
    EACH (name, cached) {
        if (!map_get(&kept, *name))
            unlink(path_join(folder, *name));
    }
    return true;
}
