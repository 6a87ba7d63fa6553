/* Generated from spec/compiler/site/24-pandoc.nw; edit that file, not this one. */
#include "site/site.h"

void add_record(Page *page, const char *kind, const char *key, const char *value)
{
    EACH (field, STRINGS(kind, key, value))
        buffer_add_bytes(&page->job, *field, strlen(*field) + 1);
}

static void take_result(Page *page, Buffer bytes)
{
    const Strings fields = split_zeros(bytes);
    for (size_t i = 0; i + 2 < fields.count; i += 3)
        PUSH(page->result, (Record){fields.at[i], fields.at[i + 1], fields.at[i + 2]});
}

/* A page that the cache lacks, and the entry for its result. */
typedef struct {
    Page *page;
    const char *entry;
} Order;

typedef LIST(Order) Orders;

static bool collect(const Process *process, Orders orders, size_t first, size_t stride)
{
    static const char closing[] = "\0end\0\0";
    char *at = process->out.data, *stop = NULL;
    size_t left = process->out.size;
    for (size_t i = first; i < orders.count; i += stride) {
        if (!at || !(stop = memmem(at, left, closing, sizeof closing)))
            return report_failure(NOWHERE, "pandoc", "%s",
                process->status ? process_outcome(process) : "Pandoc left some of its jobs undone");
        const size_t size = (size_t)(stop - at) + sizeof closing;
        cache_write(orders.at[i].entry, at, size);
        take_result(orders.at[i].page, (Buffer){.data = at, .size = size});
        at += size;
        left -= size;
    }
    return true;
}

static bool deal_out(const Site *site, Orders orders)
{
    const char *folder = make_temporary_folder();
    if (!folder)
        return false;
    bool done = write_text(path_join(folder, "empty"), "");
    EACH (file, site->theme.entries)
        done = done && (!file->value || write_text(path_join(folder, file->key), file->value));
    const size_t count = done ? MIN(orders.count, job_count()) : 0;
    Process *runs = NEW_ARRAY(Process, count);
    for (size_t p = 0; p < count; p++) {
        Buffer jobs = {0};
        for (size_t i = p; i < orders.count; i += count)
            buffer_add_bytes(&jobs, orders.at[i].page->job.data, orders.at[i].page->job.size);
        runs[p] = (Process){.folder = folder, .input = jobs.data, .input_size = jobs.size};
        runs[p].environment = STRINGS("LUA_PATH=./?.lua");
        runs[p].arguments = STRINGS("pandoc", "+RTS", "-A32m", "-RTS", "--from=commonmark",
            "--lua-filter=pages.lua", "empty");
    }
    process_run_all(runs, count, NULL);
    remove_tree(folder);
    for (size_t p = 0; p < count && done; p++)
        done = collect(&runs[p], orders, p, count);
    return done;
}

bool run_pandoc(const Site *site)
{
    const char *pandoc = find_program("pandoc");
    struct stat status;
    if (!pandoc || stat(pandoc, &status) != 0)
        return report_failure(NOWHERE, "pandoc",
            "weaving needs Pandoc, which is not on the PATH; `make deps` installs it");
    Digest tools = {0};
    digest_add_text(&tools, format("%lld %lld", (long long)status.st_size, (long long)status.st_mtime));
    EACH (file, site->theme.entries)
        digest_add_text(&tools, file->value);
    const char *cache = cache_open(site->project->root, "prose");
    Orders orders = {0};
    EACH (page, site->pages) {
        Digest key = tools;
        digest_add(&key, (*page)->job.data, (*page)->job.size);
        Buffer known = {0};
        if (cache_read(cache_path(cache, key, ""), &known))
            take_result(*page, known);
        else
            PUSH(orders, (Order){*page, cache_path(cache, key, "")});
    }
    return orders.count == 0 || deal_out(site, orders);
}
